import { Play } from "lucide-preact";
import { useRef } from "preact/hooks";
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
  const runCode = () => canRun && action.perform(() => run(coach, sitting));
  const passed = sitting.live && sitting.step === 5;

  function note(): string {
    if (!listening) return "This session has ended";
    if (!mayRun(sitting)) return "Code can be run after step 2";
    if (running && !live) return "Run waiting to be delivered";
    if (draft.code === null) return languageName(lang);
    return hasEdits(draft) ? "Saved on this device" : "Saved and synced";
  }

  return (
    <section class="pane code-pane" aria-label="Code" hidden={hidden}>
      {draft.theirs && <Conflict sitting={sitting} mine={draft.code ?? ""} theirs={draft.theirs.code} />}
      <div class="pane" hidden={Boolean(draft.theirs)}>
        <Editor
          handle={editor}
          code={draft.code ?? sitting.starter}
          lang={kind === "sql" ? "sql" : lang}
          readOnly={!listening}
          onChange={(code) => coach.drafts.edit(session, slug, code)}
          onRun={runCode}
        />
        {!wide.value && <LastRun sitting={sitting} />}
        {(touch.value || !wide.value) && listening && <CodingKeys kind={kind} editor={editor} />}
        <div class="dock">
          <ErrorNote text={action.error} />
          {passed && !wide.value ? (
            <button type="button" class="button primary" onClick={toCoach}>
              Go on to step 5
            </button>
          ) : (
            <span class="quiet note">{note()}</span>
          )}
          {wide.value && !touch.value && (
            <span class="quiet shortcuts">Ctrl+Enter runs · Esc then Tab leaves</span>
          )}
          <button
            type="button"
            class={passed ? "button" : "button primary run"}
            disabled={!canRun}
            onClick={runCode}
          >
            <Play /> {running && live ? "Running…" : "Run"}
          </button>
        </div>
      </div>
    </section>
  );
}
