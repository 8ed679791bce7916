import { ChevronDown, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { searchToolbox } from "../../model/toolboxSearch";
import { useCoach } from "../context";
import { SearchBox } from "../controls";
import type { FieldsProps } from "./forms";

export function Toolbox({ kind, fields: picks, onChange }: FieldsProps) {
  const { entries = [], properties: meanings = {} } = useCoach().cache.pack.value?.toolbox ?? {};
  const [query, setQuery] = useState("");
  const suitable = entries.filter((entry) => entry.kind === kind);
  const found = searchToolbox(suitable, meanings, query);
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
