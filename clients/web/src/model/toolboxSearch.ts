/** The offline twin of the relay's `core/toolbox_search.py`. A test checks that the two find the same. */

import type { ToolboxEntry } from "../protocol";

/** The entry that the query names comes first, then matches in a name, in a property and in its meaning. */
export function searchToolbox(entries: ToolboxEntry[], meanings: Record<string, string>, query: string) {
  const words = query.toLowerCase().match(/[^\s_-]+/g) ?? [];
  // A pack that was cached by version 0.1.0 has no spellings.
  function rank({ name, aliases, spellings = [name, ...aliases], properties }: ToolboxEntry): number {
    if (spellings.some((each) => each === words.join(""))) return 1;
    let text = "";
    const place = [spellings, properties, properties.map((each) => meanings[each])].findIndex((texts) => {
      text += ` ${texts.join(" ").toLowerCase()}`;
      return words.every((word) => text.includes(word));
    });
    return place < 0 ? 0 : place + 2;
  }
  return entries.filter(rank).sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, "en"));
}
