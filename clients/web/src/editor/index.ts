/** CodeMirror, in a chunk of its own. It completes nothing: a suggested name could be the answer. */

import { closeBrackets, closeBracketsKeymap, insertBracket } from "@codemirror/autocomplete";
import {
  cursorCharLeft,
  cursorCharRight,
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
  undo,
} from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { sql } from "@codemirror/lang-sql";
import { bracketMatching, forceParsing, indentOnInput, indentUnit } from "@codemirror/language";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { LANGUAGES } from "../protocol";
import { theme } from "./theme";
import { wrapping } from "./wrapping";

export interface Options {
  code: string;
  lang: string;
  /** Where it opens, from 1. */
  line?: number;
  readOnly: boolean;
  onChange(code: string): void;
  onRun(): void;
}

const COMMANDS = {
  indent: indentMore,
  outdent: indentLess,
  left: cursorCharLeft,
  right: cursorCharRight,
  undo,
};
const fromOutside = Annotation.define<true>();

/** JavaScript's mode is near enough for every language that has its comments. */
function modeOf(lang: string): Extension {
  const { kind, comment } = LANGUAGES[lang] ?? {};
  if (kind === "sql") return sql();
  if (lang.startsWith("python")) return python();
  return comment === "//" ? javascript() : [];
}

export class CodeEditor {
  private readonly view: EditorView;
  private readonly mode = new Compartment();
  private modeKey = "";

  constructor(
    host: HTMLElement,
    private readonly options: () => Options,
  ) {
    // In a shadow root CodeMirror uses constructed style sheets. In a document it adds a <style>, against the CSP.
    const root = host.attachShadow({ mode: "open" });
    const run = () => {
      options().onRun();
      return true;
    };
    this.view = new EditorView({
      root,
      parent: root,
      doc: options().code,
      extensions: [
        keymap.of([
          { key: "Mod-Enter", run },
          { key: "Enter", run: finishParsing, shift: finishParsing },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        lineNumbers(),
        history(),
        closeBrackets(),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of(indentOf(options().code)),
        theme,
        this.mode.of([]),
        wrapping,
        EditorView.domEventHandlers({ beforeinput: (event) => this.typeOverSelection(event) }),
        EditorView.contentAttributes.of({ "aria-label": "Your code", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const typed = docChanged && !transactions.some((each) => each.annotation(fromOutside));
          if (typed) options().onChange(state.doc.toString());
        }),
      ],
    });
    this.update();
    const { doc } = this.view.state;
    const { line } = options();
    if (line) {
      const anchor = doc.line(Math.min(line, doc.lines)).from;
      this.view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: "center" }),
      });
    } else {
      // A starter's first line with nothing but an indent is where typing begins.
      const gap = /^[\t ]+$/m.exec(doc.toString());
      if (gap) this.view.dispatch({ selection: { anchor: gap.index + gap[0].length } });
    }
  }

  /** Catches up with the options. */
  update(): void {
    const { code, lang, readOnly } = this.options();
    if (this.modeKey !== `${lang} ${readOnly}`) {
      this.modeKey = `${lang} ${readOnly}`;
      const mode = [modeOf(lang), EditorState.readOnly.of(readOnly)];
      this.view.dispatch({ effects: this.mode.reconfigure(mode) });
    }
    const shown = this.view.state.doc.toString();
    if (shown !== code)
      this.view.dispatch({ changes: difference(shown, code), annotations: fromOutside.of(true) });
  }

  type(text: string): void {
    const { state } = this.view;
    if (state.readOnly) return;
    const plain = () =>
      state.update(state.replaceSelection(text), { scrollIntoView: true, userEvent: "input.type" });
    this.view.dispatch(insertBracket(state, text) ?? plain());
    this.view.focus();
  }

  command(name: keyof typeof COMMANDS): void {
    COMMANDS[name](this.view);
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  /** Left to itself, Chrome carries the selection's colour over in a style attribute, against the CSP. */
  private typeOverSelection({ inputType, data }: InputEvent): boolean {
    if (inputType !== "insertText" || !data || this.view.state.selection.main.empty) return false;
    this.type(data);
    return true;
  }
}

/**
 * CodeMirror parses for 20 ms a keystroke, and indents only by what it has parsed, so on a busy device a new line would
 * not be indented. Code is 64 KiB at most. The key then goes on to its usual command.
 */
function finishParsing(view: EditorView): boolean {
  forceParsing(view, view.state.doc.length, Number.POSITIVE_INFINITY);
  return false;
}

/** A real file may be indented by tabs or by two spaces, and Python refuses a mixture. */
function indentOf(code: string): string {
  const first = /^[\t ]+(?=[^\s*])/m.exec(code)?.[0];
  return first === "\t" || first === "  " ? first : "    ";
}

/** The one span that differs, so that an edit from another device leaves the cursor where it was. */
function difference(old: string, next: string) {
  const shortest = Math.min(old.length, next.length);
  let head = 0;
  while (head < shortest && old[head] === next[head]) head++;
  let tail = 0;
  while (tail < shortest - head && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: next.slice(head, next.length - tail) };
}
