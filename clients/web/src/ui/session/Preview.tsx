import { useState } from "preact/hooks";
import { start } from "../../model/actions";
import type { Sitting } from "../../model/sitting";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { useAction } from "../useAction";
import { languageName } from "../words";
import { Refused } from "./Kept";
import { Statement } from "./Statement";

/** A problem before it is started. Reading one logs nothing. */
export function Preview({ sitting }: { sitting: Sitting }) {
  const coach = useCoach();
  const action = useAction();
  const [chosen, choose] = useState<string>();
  const lang = chosen ?? sitting.lang;
  return (
    <main class="pane preview">
      <div class="scrolls" tabIndex={0}>
        <Statement sitting={sitting} />
        {sitting.refused.map((entry) => (
          <Refused key={entry.request.rid} entry={entry} sitting={sitting} />
        ))}
      </div>
      {sitting.problem && (
        <div class="dock">
          <ErrorNote text={action.error} />
          <select aria-label="Language" value={lang} onChange={(event) => choose(event.currentTarget.value)}>
            {Object.keys(sitting.problem.starters).map((each) => (
              <option key={each} value={each}>
                {languageName(each)}
              </option>
            ))}
          </select>
          <button
            type="button"
            class="button primary"
            onClick={() => action.perform(() => start(coach, sitting.slug, lang))}
          >
            Start
          </button>
        </div>
      )}
    </main>
  );
}
