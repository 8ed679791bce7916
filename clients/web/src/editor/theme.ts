import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** The page's custom properties reach into the shadow root, so light and dark need no code here. */
export const theme = [
  EditorView.theme({
    "&": { height: "100%", color: "var(--text)", fontSize: "var(--code-size)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6", overflow: "auto" },
    ".cm-content.cm-content": { padding: "12px 0", caretColor: "var(--text)" },
    ".cm-gutters.cm-gutters": {
      background: "none",
      border: "none",
      color: "var(--quiet)",
      paddingLeft: "4px",
    },
    "&.cm-focused .cm-matchingBracket": {
      background: "var(--accent-soft)",
      outline: "1px solid var(--edge)",
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--code-keyword)" },
      { tag: [tags.string, tags.number, tags.bool, tags.null], color: "var(--warn)" },
      { tag: [tags.function(tags.variableName), tags.className, tags.typeName], color: "var(--accent)" },
      { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
    ]),
  ),
];
