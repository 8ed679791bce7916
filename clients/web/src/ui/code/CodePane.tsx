import { Play, TextCursorInput } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { CodeEditor } from "../../editor";
import { run } from "../../model/actions";
import { hasEdits } from "../../model/draft";
import { awaits, mayRun, type Started } from "../../model/sitting";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { useAction } from "../useAction";
import { touch, wide } from "../viewport";
import { languageName } from "../words";
import { CodingKeys } from "./CodingKeys";
import { Conflict } from "./Conflict";
import { Editor } from "./Editor";
import { LastRun } from "./LastRun";
import { OwnInput } from "./OwnInput";

/** What the coach's tab holds once running is no longer the thing to do. */
function wayOnward({ live, step, view, interview }: Started): string | undefined {
  if (live && step === 5) return interview ? "Go on to part 3" : "Go on to step 5";
  const { can_force, probe } = view?.steps[3] ?? {};
  // A failed probe allows forcing too, but says nothing about the code.
  return live && can_force && probe !== "unknown" ? `Finish ${interview ? "part 2" : "step 4"}` : undefined;
}

export function CodePane({
  sitting,
  hidden,
  toCoach,
}: {
  sitting: Started;
  hidden: boolean;
  toCoach: () => void;
}) {
  const coach = useCoach();
  const action = useAction();
  const editor = useRef<CodeEditor>();
  const { session, slug, lang, kind, listening } = sitting;
  const draft = coach.drafts.local.of(session).value;
  const running = awaits(sitting, "run_code");
  const live = coach.presence.status.value === "live";
  // With no relay to answer, a mended attempt may be queued behind the last.
  const canRun = mayRun(sitting) && !draft.theirs && !(running && live);
  const runCode = (input?: string) => canRun && action.perform(() => run(coach, sitting, input));
  const [trying, setTrying] = useState(false);
  const onward = wayOnward(sitting);

  function note(): string {
    if (!listening) return "This session has ended";
    if (!mayRun(sitting)) return `Code can be run after ${sitting.interview ? "the plan" : "step 2"}`;
    if (running && !live) return "Run waiting to be delivered";
    if (draft.code === null) return languageName(lang);
    return hasEdits(draft) ? "Saved on this device" : "Saved and synced";
  }

  return (
    <section class="pane code-pane" aria-label="Code" hidden={hidden}>
      {draft.theirs && (
        <Conflict draftId={session} lang={lang} mine={draft.code ?? ""} theirs={draft.theirs.code} />
      )}
      <div class="pane" hidden={Boolean(draft.theirs)}>
        <Editor
          handle={editor}
          code={draft.code ?? sitting.starter}
          lang={lang}
          readOnly={!listening}
          onChange={(code) => coach.drafts.edit(session, slug, code)}
          onRun={() => runCode()}
        />
        {!wide.value && <LastRun sitting={sitting} />}
        {trying && listening && <OwnInput sitting={sitting} canRun={canRun} onRun={runCode} />}
        {(touch.value || !wide.value) && listening && !trying && <CodingKeys kind={kind} editor={editor} />}
        <div class="dock">
          <ErrorNote text={action.error} />
          {listening && (
            <button type="button" class="tool" aria-expanded={trying} onClick={() => setTrying(!trying)}>
              <TextCursorInput /> Input
            </button>
          )}
          {onward && !wide.value ? (
            <button type="button" class="button primary" onClick={toCoach}>
              {onward}
            </button>
          ) : (
            <span class="quiet note">{note()}</span>
          )}
          {wide.value && !touch.value && (
            <span class="quiet shortcuts">Ctrl+Enter runs · Esc then Tab leaves</span>
          )}
          <button
            type="button"
            class={onward ? "button" : "button primary run"}
            disabled={!canRun}
            onClick={() => runCode()}
          >
            <Play /> {running && live ? "Running…" : "Run"}
          </button>
        </div>
      </div>
    </section>
  );
}
