import { useState } from "preact/hooks";
import { start } from "../../model/actions";
import { languagesFor, rememberLanguage, usualLanguage } from "../../model/languages";
import { isDue } from "../../model/next";
import type { SessionState } from "../../model/sessionState";
import { useCoach } from "../context";
import { ErrorNote, Form } from "../controls";
import { languageName } from "../labels";
import { StandingTag } from "../Standing";
import { useAction } from "../useAction";
import { NextRetest } from "./NextRetest";
import { ProblemLookUp } from "./ProblemLookUp";
import { Statement } from "./Statement";
import { Refused } from "./UnsentWork";

interface PreviewProps {
  state: SessionState;
  /** Given when an ended session is being kept out of sight. */
  onShowLast?: () => void;
}

/** A problem before it is started, or started again. Reading one logs nothing. */
export function Preview({ state, onShowLast }: PreviewProps) {
  const coach = useCoach();
  const action = useAction();
  const { slug, problem, live, refused } = state;
  const [chosen, choose] = useState<string>();
  const lastLang = onShowLast && languagesFor(problem).find((each) => each === state.lang);
  const lang = chosen ?? state.start?.lang ?? lastLang ?? usualLanguage(problem);
  const retest = state.start?.retest ?? isDue(coach, slug);
  const begin = (interview = state.start?.interview) =>
    live ||
    action.perform(async () => {
      await start(coach, { slug, lang, retest, interview, statement: coach.statements.of(slug).peek() });
      rememberLanguage(lang || "python3");
    });
  // Other refusals hold work from an earlier session, which a re-test must not show.
  const shown = refused.filter(({ request }) => (request.kind === "session_start" ? problem : !retest));
  return (
    <main class="pane preview">
      <Form class="pane" onSubmit={() => begin()}>
        <div class="scrolls" tabIndex={0}>
          {onShowLast && (
            <div class="last-session">
              <div class="row">
                <StandingTag standing={state.view?.session.standing} />
                <NextRetest slug={slug} />
              </div>
              <button type="button" class="link" onClick={onShowLast}>
                Show my last session, with its answers
              </button>
            </div>
          )}
          {problem || onShowLast ? <Statement state={state} hideTags /> : <ProblemLookUp state={state} />}
          {shown.map((entry) => (
            <Refused key={entry.request.rid} entry={entry} state={state} />
          ))}
        </div>
        <div class="action-bar">
          <ErrorNote text={action.error} />
          <select
            aria-label="Language"
            value={lang}
            disabled={live}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {languagesFor(problem).map((each) => (
              <option key={each} value={each}>
                {each ? languageName(each) : "Python/SQL"}
              </option>
            ))}
          </select>
          {!retest && (
            <button
              type="button"
              class="button"
              title="Against a clock: a plan, code, then its complexity"
              disabled={live}
              onClick={() => begin(true)}
            >
              Interview
            </button>
          )}
          <button type="submit" class="button primary" disabled={live}>
            {retest ? "Start re-test" : "Start"}
          </button>
        </div>
      </Form>
    </main>
  );
}
