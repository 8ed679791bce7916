import type { Choice } from "../../model/draft";
import type { Started } from "../../model/sitting";
import { useCoach } from "../context";

type Owner = Pick<Started, "session" | "kind" | "lang">;

function commentMark({ kind, lang }: Owner): string {
  if (kind === "sql") return "--";
  return ["python3", "ruby", "elixir", "bash", "text"].includes(lang) ? "#" : "//";
}

export function Conflict({ sitting, mine, theirs }: { sitting: Owner; mine: string; theirs: string }) {
  const { drafts } = useCoach();
  const choose = (choice: Choice) => () => drafts.resolve(sitting.session, choice, commentMark(sitting));
  return (
    <div class="scrolls conflict stack">
      <h2 role="alert">This code was changed on two devices</h2>
      <p class="quiet">Both versions are safe until you choose. The lines that differ are marked.</p>
      <div class="versions">
        <Version
          title="On this device"
          code={mine}
          other={theirs}
          keep="Keep this one"
          onKeep={choose("mine")}
        />
        <Version
          title="On the other device"
          code={theirs}
          other={mine}
          keep="Take the other one"
          onKeep={choose("theirs")}
        />
      </div>
      <button type="button" class="button primary" onClick={choose("both")}>
        Keep both
      </button>
    </div>
  );
}

function Version(props: { title: string; code: string; other: string; keep: string; onKeep: () => void }) {
  const shared = new Set(props.other.split("\n"));
  return (
    <section class="stack" aria-label={props.title}>
      <h3 class="eyebrow">{props.title}</h3>
      <pre tabIndex={0}>
        {props.code
          .split("\n")
          .map((line, n) => (shared.has(line) ? `${line}\n` : <mark key={n}>{`${line}\n`}</mark>))}
      </pre>
      <button type="button" class="button" onClick={props.onKeep}>
        {props.keep}
      </button>
    </section>
  );
}
