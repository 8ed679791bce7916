import { ChevronDown } from "lucide-preact";
import { useCoach } from "../context";

/** What the relay found wrong with the session's log. It stays for the whole session, so it is folded. */
export function Warnings({ session }: { session: string }) {
  const { warnings = [] } = useCoach().cache.index.value.sessions.find(({ id }) => id === session) ?? {};
  if (!warnings.length) return null;
  return (
    <details class="log-warnings">
      <summary>
        {warnings.length === 1 ? "A warning" : `${warnings.length} warnings`} about this session’s log
        <ChevronDown />
      </summary>
      <ul tabIndex={0}>
        {warnings.map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
    </details>
  );
}
