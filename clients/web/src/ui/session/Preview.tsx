import { useState } from "preact/hooks";
import { start } from "../../model/actions";
import { languagesFor, rememberLanguage, usualLanguage } from "../../model/languages";
import { isDue } from "../../model/next";
import type { Sitting } from "../../model/sitting";
import { useCoach } from "../context";
import { ErrorNote, Form } from "../controls";
import { StandingTag } from "../Standing";
import { useAction } from "../useAction";
import { languageName } from "../words";
import { Refused } from "./Kept";
import { NextRetest } from "./NextRetest";
import { Outside } from "./Outside";
import { Statement } from "./Statement";

interface PreviewProps {
  sitting: Sitting;
  /** Given when an ended session is being kept out of sight. */
  onShowLast?: () => void;
}

/** A problem before it is started, or started again. Reading one logs nothing. */
export function Preview({ sitting, onShowLast }: PreviewProps) {
  const coach = useCoach();
  const action = useAction();
  const { slug, problem, live, refused } = sitting;
  const [chosen, choose] = useState<string>();
  const lastLang = onShowLast && languagesFor(problem).find((each) => each === sitting.lang);
  const lang = chosen ?? sitting.start?.lang ?? lastLang ?? usualLanguage(problem);
  const retest = sitting.start?.retest ?? isDue(coach, slug);
  const begin = (interview = sitting.start?.interview) =>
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
                <StandingTag standing={sitting.view?.session.standing} />
                <NextRetest slug={slug} />
              </div>
              <button type="button" class="link" onClick={onShowLast}>
                Show my last session, with its answers
              </button>
            </div>
          )}
          {problem || onShowLast ? <Statement sitting={sitting} hideTags /> : <Outside sitting={sitting} />}
          {shown.map((entry) => (
            <Refused key={entry.request.rid} entry={entry} sitting={sitting} />
          ))}
        </div>
        <div class="dock">
          <ErrorNote text={action.error} />
          <select
            aria-label="Language"
            value={lang}
            disabled={live}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {languagesFor(problem).map((each) => (
              <option key={each} value={each}>
                {each ? languageName(each) : "Python or MySQL"}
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
