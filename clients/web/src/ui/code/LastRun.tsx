import { ChevronDown } from "lucide-preact";
import type { StartedSession } from "../../model/sessionState";
import { ChatMessage } from "../session/Messages";
import { DisputeCase } from "../session/Oracle";
import { Refused } from "../session/UnsentWork";

/** On a phone the conversation is on another tab, so the latest result is repeated under the code. */
export function LastRun({ state }: { state: StartedSession }) {
  const refused = state.refused.findLast(({ request }) => request.kind === "run_code");
  const [key, report] = state.messages.findLast(([, { kind }]) => kind === "run") ?? [];
  if (!refused && !report) return null;
  return (
    <details class="last-run" key={refused?.request.rid ?? key} open>
      <summary>
        <span>Last run</span> <ChevronDown />
      </summary>
      <div class="scrolls" tabIndex={0}>
        {refused ? <Refused entry={refused} state={state} /> : report && <ChatMessage message={report} />}
        {!refused && <DisputeCase state={state} />}
      </div>
    </details>
  );
}
