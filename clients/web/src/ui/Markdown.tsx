import DOMPurify from "dompurify";
import { Marked } from "marked";
import { useLayoutEffect, useRef } from "preact/hooks";

// Raw HTML is shown as the text it is, so `vector<int>` survives. An image would tell its host who is reading.
const markdown = new Marked({
  tokenizer: { html: () => undefined, tag: () => undefined },
  renderer: { image: ({ text }) => text },
});

const ALLOWED = {
  ALLOWED_TAGS:
    "p br hr strong em del code pre a ul ol li blockquote h1 h2 h3 h4 table thead tbody tr th td".split(" "),
  ALLOWED_ATTR: ["href", "start"],
  ADD_URI_SAFE_ATTR: ["start"],
  ALLOWED_URI_REGEXP: /^https?:\/\//i,
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
};

function toNodes(text: string): DocumentFragment {
  const html = markdown.parse(text, { async: false });
  const nodes = DOMPurify.sanitize(html, { ...ALLOWED, RETURN_DOM_FRAGMENT: true }) ?? new DocumentFragment();
  for (const link of nodes.querySelectorAll("a")) {
    link.target = "_blank";
    link.rel = "noopener noreferrer";
  }
  // These scroll sideways, which a keyboard can do only once it can reach them.
  for (const block of nodes.querySelectorAll<HTMLElement>("pre, table")) block.tabIndex = 0;
  return nodes;
}

/** For the coach's text only. It may quote a pasted statement or a program's output, so none of it is trusted. */
export function Markdown({ text }: { text: string }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.replaceChildren(toNodes(text)), [text]);
  return <div class="prose" ref={box} />;
}
