import { ClipboardPaste, ExternalLink } from "lucide-preact";
import { useState } from "preact/hooks";
import { slugInUrl } from "../../model/problemNames";
import type { SessionState } from "../../model/sessionState";
import { useCoach } from "../context";
import { Field } from "../controls";
import { Pending } from "./Messages";

/** In place of the statement of a problem outside the pack, which only the relay can fetch. */
export function ProblemLookUp({ state }: { state: SessionState }) {
  const coach = useCoach();
  const { slug, title, live, pending, refused } = state;
  const statement = coach.statements.of(slug);
  const [pasting, setPasting] = useState(statement.peek() !== "");
  const failed = refused.findLast(({ request }) => request.kind === "session_start");
  const refusal = failed?.result?.ok === false ? failed.result : undefined;
  const onSite = slugInUrl(slug) ?? (/^[a-z\d]+(-[a-z\d]+)+$/.test(slug) && slug);

  if (live) {
    const reachable = coach.presence.status.value === "live";
    return (
      <div class="statement stack">
        <h2>{title}</h2>
        <p role="status">
          {reachable
            ? "Fetching the problem…"
            : "The problem opens once this device hears from your computer."}
        </p>
        {pending.map((entry) => (
          <Pending key={entry.request.rid} entry={entry} />
        ))}
      </div>
    );
  }
  return (
    <div class="statement stack">
      <h2>{title}</h2>
      {failed && refusal ? (
        <div class="unsent stack" role="alert">
          <p>{refusal.error}</p>
          <button type="button" class="link" onClick={() => coach.outbox.remove(failed.request.rid)}>
            Dismiss
          </button>
        </div>
      ) : (
        <p>
          This device has no copy of the problem. When you start, your computer finds it or fetches it from
          LeetCode.
        </p>
      )}
      {pasting || refusal?.code === "needs_statement" ? (
        <Field
          label="The problem’s statement"
          placeholder="Paste it here, with its examples and bounds"
          rows={7}
          value={statement.value}
          onChange={(text) => {
            setPasting(true);
            statement.value = text;
          }}
        />
      ) : (
        <button type="button" class="link" onClick={() => setPasting(true)}>
          <ClipboardPaste /> Paste the statement instead
        </button>
      )}
      {onSite && (
        <a
          class="link"
          href={`https://leetcode.com/problems/${onSite}/`}
          target="_blank"
          rel="noopener noreferrer"
        >
          <ExternalLink /> Open it on LeetCode
        </a>
      )}
    </div>
  );
}
