import type { EditorState } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const HANG = 2;
/** Deeper than this, a phone would have no room left for the code. */
const DEEPEST = 20;

function hangingIndents({ doc }: EditorState) {
  const lines = Array.from({ length: doc.lines }, (_, n) => doc.line(n + 1));
  return Decoration.set(
    lines.map(({ text, from }) => {
      const depth = Math.min(text.length - text.trimStart().length, DEEPEST) + HANG;
      const style = `padding-left: calc(${depth}ch + 6px); text-indent: -${depth}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  );
}

/** A long line wraps under its own indent. Wrapped to the margin, it would read as the end of a Python block. */
export const wrapping = [EditorView.lineWrapping, EditorView.decorations.compute(["doc"], hangingIndents)];
