import { ChevronDown } from "lucide-preact";
import type { Started } from "../../model/sitting";
import { Refused } from "../session/Kept";
import { Said } from "../session/Messages";
import { DisputeCase } from "../session/Oracle";

/** On a phone the conversation is on another tab, so the latest result is repeated under the code. */
export function LastRun({ sitting }: { sitting: Started }) {
  const refused = sitting.refused.findLast(({ request }) => request.kind === "run_code");
  const [key, report] = sitting.messages.findLast(([, { kind }]) => kind === "run") ?? [];
  if (!refused && !report) return null;
  return (
    <details class="last-run" key={refused?.request.rid ?? key} open>
      <summary>
        <span>Last run</span> <ChevronDown />
      </summary>
      <div class="scrolls" tabIndex={0}>
        {refused ? <Refused entry={refused} sitting={sitting} /> : report && <Said message={report} />}
        {!refused && <DisputeCase sitting={sitting} />}
      </div>
    </details>
  );
}
