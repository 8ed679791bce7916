import { ArrowRight } from "lucide-preact";
import { start } from "../../model/actions";
import { isDue, nextUp } from "../../model/next";
import type { SessionState } from "../../model/sessionState";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { problemLink, retestLink } from "../route";
import { StandingTag } from "../Standing";
import { useAction } from "../useAction";
import { NextRetest } from "./NextRetest";

const TITLES: Record<string, string> = { done: "Done: all five steps", reveal: "Solution revealed" };

/** On a phone, the last verdict and the standing can fill the screen above it. */
function showKey(): void {
  document.querySelector("[data-kind=key]")?.scrollIntoView({ block: "start" });
}

/** After a reveal it is a card in the conversation, which goes on. Otherwise it replaces the action bar. */
export function Ended({ state }: { state: SessionState }) {
  const coach = useCoach();
  const action = useAction();
  const { slug, lang, takesInput, view, interview } = state;
  const reason = view?.session.end_reason ?? "";
  const next = nextUp(coach, slug);
  const retest = isDue(coach, slug);
  const hasKey = state.messages.some(([, { kind }]) => kind === "key");
  return (
    <section class={takesInput ? "card step stack" : "ended stack"}>
      <h2>
        {interview && reason === "done" ? "The interview is over" : (TITLES[reason] ?? "Session ended")}{" "}
        <StandingTag standing={view?.session.standing} />
      </h2>
      {takesInput && <p>Retype it from memory and run it, to check that it has stuck.</p>}
      <NextRetest
        slug={slug}
        otherwise={state.retest && reason === "done" ? "No re-test of this problem is left to do." : ""}
      />
      <ErrorNote text={action.error} />
      <div class="row even">
        <button
          type="button"
          class="button"
          onClick={() => action.perform(() => start(coach, { slug, lang, retest }))}
        >
          {retest ? "Start re-test" : "Start again"}
        </button>
        {next && (
          <a
            class="button primary"
            href={(next.retest ? retestLink : problemLink)(next.slug)}
            title={next.title}
          >
            {next.retest ? "Next re-test" : "Next"} <ArrowRight />
          </a>
        )}
      </div>
      <div class="row apart">
        {hasKey && (
          <button type="button" class="link" onClick={showKey}>
            See the key
          </button>
        )}
        {!retest && (
          <button
            type="button"
            class="link"
            onClick={() => action.perform(() => start(coach, { slug, lang, interview: true }))}
          >
            Do it again as an interview
          </button>
        )}
      </div>
    </section>
  );
}
