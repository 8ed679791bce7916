import type { Pack } from "../../protocol";
import { useCoach } from "../context";
import { SolvedCount } from "../Standing";
import { Rows } from "./Rows";

/** The one view that names each problem's technique. It shows only while the learner asks for it. */
export function Clusters({ pack }: { pack: Pack }) {
  const tallies = useCoach().cache.progress.value?.clusters;
  return (
    <div class="clusters">
      {Object.entries(pack.clusters).map(([name, title]) => {
        const counts = tallies?.find((each) => each.name === name);
        const problems = pack.problems.filter(({ cluster }) => cluster === name);
        return (
          <section class="card listing cluster" key={name}>
            <header>
              <h3>{title}</h3>
              {counts && <Tally {...counts} slugs={problems.map(({ slug }) => slug)} />}
            </header>
            <Rows problems={problems} />
          </section>
        );
      })}
    </div>
  );
}

interface TallyProps {
  total: number;
  solved: number;
  /** It counts the solved ones too. */
  started: number;
  slugs: string[];
}

function Tally({ total, solved, started, slugs }: TallyProps) {
  return (
    <>
      <span class="quiet">
        <SolvedCount solved={solved} total={total} slugs={slugs} />
        {started > solved && <span class="visually-hidden">, {started - solved} more started</span>}
      </span>
      <span class="meter">
        {Array.from({ length: total }, (_, n) => (
          <i key={n} class={n < solved ? "passed" : n < started ? "open" : "locked"} />
        ))}
      </span>
    </>
  );
}
