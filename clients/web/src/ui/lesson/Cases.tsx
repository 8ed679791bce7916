import { CircleCheck, CircleDashed, CircleX } from "lucide-preact";
import type { LessonStep, Tick } from "../../protocol";

/** The last run in a few words. Empty when there is nothing to show. */
export function tally({ results, cases }: LessonStep): string {
  if (results?.cases.length) {
    return `${results.cases.filter(({ ok }) => ok).length} of ${results.cases.length} cases pass`;
  }
  if (results?.ran) return results.verdict === "error" ? "It stopped with an error" : "It ran";
  if (results?.note) return "Not run here";
  return cases.length ? `${cases.length} case${cases.length > 1 ? "s" : ""} to pass` : "";
}

/** Each case with its outcome, and whatever else the last run gave. */
export function Cases({ step: { results, cases } }: { step: LessonStep }) {
  const ticks = results?.cases ?? [];
  // An error at loading stops every case, and is said once.
  const stopped = results?.verdict === "error";
  return (
    <div class="cases stack">
      {results?.note && <p class={results.ran ? "verbatim fault" : "verbatim"}>{results.note}</p>}
      {cases.length > 0 && (
        <ul class="ticks" aria-label="Cases">
          {cases.map((name, n) => (
            <Case key={n} name={name} tick={stopped ? undefined : ticks[n]} />
          ))}
        </ul>
      )}
      {results?.printed && (
        <div>
          <h3 class="eyebrow">Printed</h3>
          <pre tabIndex={0}>{results.printed}</pre>
        </div>
      )}
      {results?.ran && !stopped && !cases.length && !results.printed && (
        <p class="quiet">It printed nothing.</p>
      )}
    </div>
  );
}

function Case({ name, tick }: { name: string; tick: Tick | undefined }) {
  const [Icon, mark, words] = !tick
    ? [CircleDashed, "mark-new", "not run"]
    : tick.ok
      ? [CircleCheck, "mark-done", "passes"]
      : [CircleX, "bad-text", "fails"];
  const facts = tick && {
    Call: tick.call,
    Expected: tick.ok ? null : tick.expected,
    Got: tick.got,
    Error: tick.error || null,
  };
  return (
    <li>
      <Icon class={mark} />
      <div>
        {name}
        <span class="visually-hidden">: {words}</span>
        {facts && (
          <dl>
            {Object.entries(facts).flatMap(([label, value]) =>
              value === null
                ? []
                : [<dt key={label}>{label}</dt>, <dd key={`${label}:`}>{value || "(nothing)"}</dd>],
            )}
          </dl>
        )}
      </div>
    </li>
  );
}
