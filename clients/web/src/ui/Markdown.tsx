import DOMPurify from "dompurify";
import { Marked, type Token, type Tokens } from "marked";
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Figure } from "./figures/Figure";
import { readFigure } from "./figures/read";

const MOST_FIGURES = 24;

// Raw HTML is shown as the text it is, so `vector<int>` survives.
const markdown = new Marked({ tokenizer: { html: () => undefined, tag: () => undefined } });

const ALLOWED = {
  ALLOWED_TAGS:
    "p br hr strong em del code pre a ul ol li blockquote h1 h2 h3 h4 table thead tbody tr th td".split(" "),
  ALLOWED_ATTR: ["href", "start"],
  ADD_URI_SAFE_ATTR: ["start"],
  ALLOWED_URI_REGEXP: /^https?:\/\//i,
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
};

/** Loading an image would tell its host who is reading, so it becomes a link that shows where it leads. */
function linkTo({ text, href }: Tokens.Image): Partial<Tokens.Link> {
  const words = `Image${text && ` (${text})`}: ${href}`;
  return { type: "link", tokens: [{ type: "text", raw: words, text: words }] };
}

/** `fences` has one token for each `pre`, in order. A figure that cannot be read keeps its text. */
function drawFigures(nodes: DocumentFragment, fences: Token[]): void {
  const blocks = nodes.querySelectorAll("pre");
  let drawn = 0;
  for (const [n, { raw }] of fences.entries()) {
    // From the raw line: the token's own `lang` has lost the JSON's backslashes.
    const json = /^ *(?:`{3,}|~{3,}) *figure ([^\n]*)/.exec(raw)?.[1];
    const figure = json && drawn < MOST_FIGURES && readFigure(json);
    if (!figure) continue;
    const holder = document.createElement("div");
    render(<Figure figure={figure} />, holder);
    blocks[n]?.replaceWith(holder);
    drawn++;
  }
}

function toNodes(text: string): DocumentFragment {
  const fences: Token[] = [];
  const walkTokens = (token: Token) => {
    if (token.type === "code") fences.push(token);
    if (token.type === "image") Object.assign(token, linkTo(token as Tokens.Image));
  };
  const html = markdown.parse(text, { async: false, walkTokens });
  const nodes = DOMPurify.sanitize(html, { ...ALLOWED, RETURN_DOM_FRAGMENT: true }) ?? new DocumentFragment();
  for (const link of nodes.querySelectorAll("a")) {
    link.target = "_blank";
    link.rel = "noopener noreferrer";
  }
  // These scroll sideways, which a keyboard can do only once it can reach them.
  for (const block of nodes.querySelectorAll<HTMLElement>("pre, table")) block.tabIndex = 0;
  drawFigures(nodes, fences);
  return nodes;
}

/** For the coach's text only. It may quote a pasted statement or a program's output, so none of it is trusted. */
export function Markdown({ text }: { text: string }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.replaceChildren(toNodes(text)), [text]);
  return <div class="prose" ref={box} />;
}
