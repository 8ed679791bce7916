import { ChevronDown, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { useCoach } from "../context";
import { SearchBox } from "../controls";
import { hasEveryWord } from "../words";
import type { FieldsProps } from "./forms";

export function Toolbox({ kind, fields: picks, onChange }: FieldsProps) {
  const { entries = [], properties: meanings = {} } = useCoach().cache.pack.value?.toolbox ?? {};
  const [query, setQuery] = useState("");
  // Alphabetical, because the pack's own order follows the clusters and so would point at the answer.
  const found = entries
    .filter((tool) => (tool.kind ?? "algorithm") === kind)
    .filter(({ name, aliases = [], properties }) =>
      hasEveryWord(
        [name, ...aliases, ...properties, ...properties.map((each) => meanings[each])].join(" "),
        query,
      ),
    )
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
  const toggle = (name: string) =>
    onChange(picks.includes(name) ? picks.filter((pick) => pick !== name) : [...picks, name]);
  return (
    <>
      <SearchBox label="Search by name or property" value={query} onChange={setQuery} />
      <ul class="toolbox" aria-label="Toolbox">
        {found.map(({ name, properties }) => (
          <li key={name}>
            <label>
              <input type="checkbox" checked={picks.includes(name)} onChange={() => toggle(name)} />
              {name}
            </label>
            <details>
              <summary>
                <span>{properties.join(" · ")}</span> <ChevronDown />
              </summary>
              <dl>
                {properties.map((property) => (
                  <div key={property}>
                    <dt>{property}</dt>
                    <dd>{meanings[property]}</dd>
                  </div>
                ))}
              </dl>
            </details>
          </li>
        ))}
      </ul>
      {!found.length && <p class="empty">Nothing in the toolbox matches.</p>}
      {picks.length > 0 && (
        <div class="row picks">
          {picks.map((name) => (
            <button
              type="button"
              class="button small"
              key={name}
              aria-label={`Remove ${name}`}
              onClick={() => toggle(name)}
            >
              {name} <X />
            </button>
          ))}
        </div>
      )}
    </>
  );
}
