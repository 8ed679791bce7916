import type { Choice } from "../../model/draftMerge";
import { LANGUAGES } from "../../protocol";
import { useCoach } from "../context";

interface ConflictProps {
  draftId: string;
  lang: string;
  mine: string;
  theirs: string;
}

export function Conflict({ draftId, lang, mine, theirs }: ConflictProps) {
  const { drafts } = useCoach();
  const choose = (choice: Choice) => () => drafts.resolve(draftId, choice, LANGUAGES[lang]?.comment ?? "#");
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
