import { CircleCheck, CircleHelp, Clock, ExternalLink } from "lucide-preact";
import { codeOf } from "../../model/actions";
import type { StartedSession } from "../../model/sessionState";
import { useCoach } from "../context";
import { CopyButton } from "../controls";
import { timeLabel } from "../labels";

const PROBES = {
  accepted: { Icon: CircleCheck, text: "Accepted on LeetCode." },
  not_yet: { Icon: Clock, text: "No Accepted yet." },
  unknown: {
    Icon: CircleHelp,
    text: "LeetCode could not be reached, so an accepted submission may have been missed.",
  },
  none: { Icon: Clock, text: "Not checked yet." },
};

/** Step 4 has no form. This says what is needed to pass it, and what LeetCode last said. */
export function Implement({ state }: { state: StartedSession }) {
  const coach = useCoach();
  const { view, retest } = state;
  const { passes_on, probe, probed_at } = view?.steps[3] ?? {};
  const url = view?.session.url ?? "";
  const onSite = passes_on === "accepted";
  const { Icon, text } = PROBES[probe ?? "none"];
  return (
    <>
      <p class="quiet">
        {onSite
          ? "This step passes when LeetCode accepts your code. Your computer checks once a minute."
          : "This step passes when the judge here passes your code. A run that fails shows the input that breaks it."}
        {retest && " This is a re-test, so do not submit it to LeetCode again."}
      </p>
      {onSite && (
        <p class={`probe ${probe ?? ""}`}>
          <Icon />
          <span>
            <span role="status">{text}</span>{" "}
            {probed_at ? (
              <span class="quiet">Last look: {timeLabel(probed_at, coach.presence.now.value)}.</span>
            ) : null}
          </span>
        </p>
      )}
      {!retest && (
        <div class="row even">
          <CopyButton label="Copy code" text={codeOf(coach, state)} />
          {url.startsWith("https://") && (
            <a class="button small" href={url} target="_blank" rel="noopener noreferrer">
              Open LeetCode <ExternalLink />
            </a>
          )}
        </div>
      )}
    </>
  );
}
