import { chosenList, chosenName, lists, onceAccepted } from "../../model/lists";
import { titleOf } from "../../model/reference";
import type { List, Pack } from "../../wire";
import { useCoach } from "../context";
import { Row } from "./Clusters";

export function ListChoice() {
  const coach = useCoach();
  const chosen = chosenList(coach)?.name ?? "";
  return (
    <fieldset class="list-choice">
      <legend class="unseen">List</legend>
      {[{ name: "", title: "All" }, ...lists(coach)].map(({ name, title }) => (
        <button
          key={name}
          type="button"
          class={name === chosen ? "button small primary" : "button small"}
          aria-pressed={name === chosen}
          onClick={() => {
            chosenName.value = name;
          }}
        >
          {title}
        </button>
      ))}
    </fieldset>
  );
}

/** In the list's own order, with no cluster's name to give the approach away. */
export function Listed({ list, pack }: { list: List; pack: Pack }) {
  const coach = useCoach();
  const { status } = coach.cache.index.value;
  const accepted = onceAccepted(coach);
  const packed = new Map(pack.problems.map((problem) => [problem.slug, problem]));
  return (
    <section class="card listing listed">
      <header>
        <h3>{list.title}</h3>
        <span class="quiet">
          {list.solved} of {list.total} solved
        </span>
        <span class="meter">
          {list.solved > 0 && <i class="passed" style={{ flexGrow: list.solved }} />}
          {list.solved < list.total && <i class="locked" style={{ flexGrow: list.total - list.solved }} />}
        </span>
      </header>
      <ul>
        {list.problems.map((slug) => (
          <Row
            key={slug}
            problem={packed.get(slug) ?? { slug, title: titleOf(slug), number: null, difficulty: null }}
            status={status[slug] ?? (accepted.has(slug) ? "accepted" : "new")}
          />
        ))}
      </ul>
    </section>
  );
}
