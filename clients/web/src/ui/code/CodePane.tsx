import { Play, TextCursorInput } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { CodeEditor } from "../../editor";
import { run } from "../../model/actions";
import { hasEdits } from "../../model/draftMerge";
import { awaits, mayRun, type StartedSession } from "../../model/sessionState";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { languageName } from "../labels";
import { useAction } from "../useAction";
import { touch, wide } from "../viewport";
import { CodingKeys } from "./CodingKeys";
import { Conflict } from "./Conflict";
import { Editor } from "./Editor";
import { LastRun } from "./LastRun";
import { OwnInput } from "./OwnInput";

/** The label of the button that leads back to the coach, once the learner is done with running code. */
function nextStepLabel({ live, step, view, interview }: StartedSession): string | undefined {
  if (live && step === 5) return interview ? "Go on to part 3" : "Go on to step 5";
  const { can_force, probe } = view?.steps[3] ?? {};
  // A failed probe allows forcing too, but says nothing about the code.
  return live && can_force && probe !== "unknown" ? `Finish ${interview ? "part 2" : "step 4"}` : undefined;
}

export function CodePane({
  state,
  hidden,
  toCoach,
}: {
  state: StartedSession;
  hidden: boolean;
  toCoach: () => void;
}) {
  const coach = useCoach();
  const action = useAction();
  const editor = useRef<CodeEditor>();
  const { session, slug, lang, kind, takesInput } = state;
  const draft = coach.drafts.local.of(session).value;
  const running = awaits(state, "run_code");
  const live = coach.presence.status.value === "live";
  // While the relay is out of reach, a corrected attempt may be queued behind the last one.
  const canRun = mayRun(state) && !draft.theirs && !(running && live);
  const runCode = (input?: string) => canRun && action.perform(() => run(coach, state, input));
  const [trying, setTrying] = useState(false);
  const nextStep = nextStepLabel(state);

  function note(): string {
    if (!takesInput) return "This session has ended";
    if (!mayRun(state)) return `Code can be run after ${state.interview ? "the plan" : "step 2"}`;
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
          code={draft.code ?? state.starter}
          lang={lang}
          readOnly={!takesInput}
          onChange={(code) => coach.drafts.edit(session, slug, code)}
          onRun={() => runCode()}
        />
        {!wide.value && <LastRun state={state} />}
        {trying && takesInput && <OwnInput state={state} canRun={canRun} onRun={runCode} />}
        {(touch.value || !wide.value) && takesInput && !trying && <CodingKeys kind={kind} editor={editor} />}
        <div class="action-bar">
          <ErrorNote text={action.error} />
          {takesInput && (
            <button type="button" class="tool" aria-expanded={trying} onClick={() => setTrying(!trying)}>
              <TextCursorInput /> Input
            </button>
          )}
          {nextStep && !wide.value ? (
            <button type="button" class="button primary" onClick={toCoach}>
              {nextStep}
            </button>
          ) : (
            <span class="quiet note">{note()}</span>
          )}
          {wide.value && !touch.value && (
            <span class="quiet shortcuts">Ctrl+Enter runs · Esc then Tab leaves</span>
          )}
          <button
            type="button"
            class={nextStep ? "button" : "button primary run"}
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
