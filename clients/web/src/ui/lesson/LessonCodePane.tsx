/** Where a step's answer is typed: an editor for a file, and a box for words. */

import { ChevronDown, FileCode, Play, Save, ScanSearch } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { CodeEditor } from "../../editor";
import { hasEdits } from "../../model/draftMerge";
import { type CodeAction, codeOf, edit, isByHand, reload, sendCode } from "../../model/lessonActions";
import type { LessonStep } from "../../protocol";
import { CodingKeys } from "../code/CodingKeys";
import { Conflict } from "../code/Conflict";
import { Editor } from "../code/Editor";
import { ErrorNote, Field, Form } from "../controls";
import { languageName } from "../labels";
import { Markdown } from "../Markdown";
import { touch, wide } from "../viewport";
import { Cases, tally } from "./Cases";
import type { LessonState } from "./lessonState";

export const TEXT_ANSWER_FORM = "words";

export function takesText({ lang, file }: LessonStep): boolean {
  return lang === "text" && !file;
}

export function attemptAt(lesson: LessonState, step: LessonStep) {
  const { coach, view } = lesson;
  const draft = coach.drafts.local.of(step.draft_id).value;
  const code = codeOf(coach, step);
  // While the relay is out of reach, a corrected attempt may be queued behind the last one.
  const busy = lesson.live && lesson.awaits("run", "submit", "review", "reload");
  const ready = !draft.theirs && !busy && Boolean(code.trim() || !takesText(step));
  return {
    draft,
    code,
    ready,
    edit: (text: string) => edit(coach, view, step, text),
    send: (action: CodeAction) => ready && lesson.action.perform(() => sendCode(coach, view, step, action)),
    conflict: draft.theirs && (
      <Conflict draftId={step.draft_id} lang={step.lang} mine={draft.code ?? ""} theirs={draft.theirs.code} />
    ),
  };
}

export function TextAnswer({ lesson, step }: { lesson: LessonState; step: LessonStep }) {
  const { code, ready, edit, send, conflict } = attemptAt(lesson, step);
  if (conflict) return conflict;
  return (
    <Form id={TEXT_ANSWER_FORM} class="card task stack" onSubmit={() => send("submit")}>
      <Field label="Your answer" rows={2} value={code} onChange={edit} />
      {!step.passed && (
        <button type="button" class="link" disabled={!ready} onClick={() => send("review")}>
          Review my attempt
        </button>
      )}
    </Form>
  );
}

interface CodePaneProps {
  lesson: LessonState;
  step: LessonStep;
  hidden: boolean;
  toTutor: () => void;
}

export function LessonCodePane({ lesson, step, hidden, toTutor }: CodePaneProps) {
  const editor = useRef<CodeEditor>();
  const { view, typed } = lesson;
  const { draft, code, ready, edit, send, conflict } = attemptAt(lesson, step);
  const { lang, file, n, results } = step;
  // One file of a project is run only against cases.
  const runs = lang !== "text" && (step.cases.length > 0 || !["repo", "diff"].includes(view.mode));
  const saves = view.mode === "repo" && Boolean(file);
  const sendAndShowTutor = (action: CodeAction) => async () => {
    await send(action);
    toTutor();
  };

  function state(): string {
    if (!lesson.live && lesson.awaits("run")) return "Run waiting to be delivered";
    if (step.file_state === "missing") return "The file is not on disk";
    if (step.file_state === "changed") return "The file on disk differs";
    if (saves && code !== (step.code ?? step.starter_code)) return "Not saved to the file yet";
    if (saves) return lesson.live ? "Saved in place" : "Saved when last connected";
    if (draft.code === null) return file ? languageName(lang) : "";
    return hasEdits(draft) ? "Saved on this device" : "Saved and synced";
  }

  return (
    <section class="pane code-pane lesson-code" aria-label="Code" hidden={hidden}>
      {conflict}
      <div class="pane" hidden={Boolean(conflict)}>
        {!wide.value && step.task_md && (
          <details class="last-run reminder" open={!results}>
            <summary>
              <span>Your task</span> <ChevronDown />
            </summary>
            <div class="scrolls" tabIndex={0}>
              <Markdown text={step.task_md} />
            </div>
          </details>
        )}
        <p class="file-bar">
          <FileCode />
          <strong>
            {file || languageName(lang)}
            {step.line > 0 && `, line ${step.line}`}
          </strong>
          <span class="quiet">{state()}</span>
          {step.file_state === "changed" && (
            <button
              type="button"
              class="link"
              disabled={lesson.awaits("reload")}
              onClick={() => lesson.action.perform(() => reload(lesson.coach, view, step))}
            >
              Load it
            </button>
          )}
        </p>
        <Editor
          key={step.draft_id}
          handle={editor}
          code={code}
          lang={lang}
          line={step.line}
          readOnly={false}
          onChange={edit}
          onRun={() => (runs || saves) && send("run")}
        />
        <span class="visually-hidden" role="status">
          {results && ready && tally(step)}
        </span>
        {tally(step) && (
          <details class="last-run" key={JSON.stringify(results)} open={wide.value || Boolean(results)}>
            <summary>
              <span class={results?.verdict}>{tally(step)}</span> <ChevronDown />
            </summary>
            <div class="scrolls" tabIndex={0}>
              <Cases step={step} />
            </div>
          </details>
        )}
        {isByHand(step) && (
          <div class="own-input">
            <Field
              label="What you saw when you ran it"
              literal
              value={typed.seen?.[n] ?? ""}
              onChange={(text) => lesson.note({ seen: { ...typed.seen, [n]: text } })}
            />
          </div>
        )}
        {(touch.value || !wide.value) && (
          <CodingKeys kind={lang === "bash" ? "bash" : "algorithm"} editor={editor} />
        )}
        <div class="action-bar">
          {!wide.value && <ErrorNote text={lesson.action.error} />}
          <button
            type="button"
            class={wide.value ? "button plain" : "tool"}
            aria-label="Review my attempt"
            disabled={!ready}
            onClick={sendAndShowTutor("review")}
          >
            <ScanSearch /> {wide.value ? "Review my attempt" : "Review"}
          </button>
          <span class="quiet note">
            {wide.value && !touch.value && `${runs ? "Ctrl+Enter runs · " : ""}Esc then Tab leaves`}
          </span>
          {(runs || saves) && (
            <button type="button" class="button run" disabled={!ready} onClick={() => send("run")}>
              {runs ? <Play /> : <Save />}
              {!runs ? "Save" : lesson.live && lesson.awaits("run") ? "Running…" : "Run"}
            </button>
          )}
          <button
            type="button"
            class={step.passed ? "button run" : "button primary run"}
            disabled={!ready}
            onClick={sendAndShowTutor("submit")}
          >
            Submit
          </button>
        </div>
      </div>
    </section>
  );
}
