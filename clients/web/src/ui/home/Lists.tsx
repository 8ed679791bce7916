import { signal } from "@preact/signals";
import { chosenList, chosenName, lists } from "../../model/lists";
import { guessTitle } from "../../model/problemNames";
import { byNumber } from "../../model/problemSearch";
import type { ListTally, Pack, ProblemPreview } from "../../protocol";
import { useCoach } from "../context";
import { SolvedCount } from "../Standing";
import { type Listable, Rows } from "./Rows";

/** It is not stored, because on another day it would show the technique of a re-test that has since fallen due. */
export const byTechnique = signal(false);

export function ListChoice() {
  const coach = useCoach();
  const chosen = chosenList(coach)?.name ?? "";
  const choice = (title: string, pressed: boolean, choose: () => void) => (
    <button
      type="button"
      class={pressed ? "button small primary" : "button small"}
      aria-pressed={pressed}
      onClick={choose}
    >
      {title}
    </button>
  );
  return (
    <fieldset class="list-choice">
      <legend class="visually-hidden">List</legend>
      {[{ name: "", title: "All" }, ...lists(coach)].map(({ name, title }) =>
        choice(title, name === chosen && !byTechnique.value, () => {
          chosenName.value = name;
          byTechnique.value = false;
        }),
      )}
      {choice("By technique", byTechnique.value, () => {
        byTechnique.value = !byTechnique.value;
      })}
    </fieldset>
  );
}

/** A list's problems, in the list's own order. */
export function Listed({ list, pack }: { list: ListTally; pack: Pack }) {
  const packed = new Map(pack.problems.map((problem) => [problem.slug, problem]));
  const problems = list.problems.map(
    (slug) => packed.get(slug) ?? { slug, title: guessTitle(slug), number: null, difficulty: null },
  );
  return <Group title={list.title} solved={list.solved} problems={problems} />;
}

function sectionOf({ cluster, kind }: ProblemPreview): string {
  return cluster === "own" ? "Your own" : kind === "sql" ? "SQL" : "Algorithms";
}

/** The whole pack, sorted by number, which says nothing of a problem's technique. */
export function AllProblems({ pack }: { pack: Pack }) {
  const tallies = useCoach().cache.progress.value?.clusters ?? [];
  return (
    <>
      {["Your own", "Algorithms", "SQL"].map((title) => {
        const problems = pack.problems.filter((each) => sectionOf(each) === title).sort(byNumber);
        const solved = tallies
          .filter(({ name }) => problems.some(({ cluster }) => cluster === name))
          .reduce((sum, each) => sum + each.solved, 0);
        return problems.length > 0 && <Group key={title} title={title} solved={solved} problems={problems} />;
      })}
    </>
  );
}

function Group({ title, solved, problems }: { title: string; solved: number; problems: Listable[] }) {
  const total = problems.length;
  return (
    <section class="card listing listed cluster">
      <header>
        <h3>{title}</h3>
        <span class="quiet">
          <SolvedCount solved={solved} total={total} slugs={problems.map(({ slug }) => slug)} />
        </span>
        <span class="meter">
          {solved > 0 && <i class="passed" style={{ flexGrow: solved }} />}
          {solved < total && <i class="locked" style={{ flexGrow: total - solved }} />}
        </span>
      </header>
      <Rows problems={problems} />
    </section>
  );
}
