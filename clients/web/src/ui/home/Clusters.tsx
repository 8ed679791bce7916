import type { Pack } from "../../wire";
import { useCoach } from "../context";
import { Rows } from "./Rows";

/** The one view that names each problem's technique. It shows only while the learner asks for it. */
export function Clusters({ pack }: { pack: Pack }) {
  const tallies = useCoach().cache.progress.value?.clusters;
  return (
    <div class="clusters">
      {Object.entries(pack.clusters).map(([name, title]) => {
        const counts = tallies?.find((each) => each.name === name);
        return (
          <section class="card listing cluster" key={name}>
            <header>
              <h3>{title}</h3>
              {counts && <Tally {...counts} />}
            </header>
            <Rows problems={pack.problems.filter(({ cluster }) => cluster === name)} />
          </section>
        );
      })}
    </div>
  );
}

/** `started` counts the solved ones too. */
function Tally({ total, solved, started }: { total: number; solved: number; started: number }) {
  return (
    <>
      <span class="quiet">
        {solved} of {total} solved
        {started > solved && <span class="unseen">, {started - solved} more started</span>}
      </span>
      <span class="meter">
        {Array.from({ length: total }, (_, n) => (
          <i key={n} class={n < solved ? "passed" : n < started ? "open" : "locked"} />
        ))}
      </span>
    </>
  );
}
