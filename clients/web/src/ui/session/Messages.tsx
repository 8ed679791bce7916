import { Clock } from "lucide-preact";
import { type Entry, textOf } from "../../model/outbox";
import type { Message } from "../../wire";
import { useCoach } from "../context";
import { Markdown } from "../Markdown";

const FENCED = /^(`{3,})[\w+#-]*\n([\s\S]*?)\n?\1\s*$/;
const TITLES: Record<string, string> = { key: "The key", reveal: "The solution" };
const ASKED: Record<string, string> = {
  session_start: "Start this problem",
  session_end: "End this session",
  grade_step: "Move on from this step",
  hint: "Ask for a hint",
  reveal: "Reveal the solution",
};

/** Only a colour. A message has no grade of its own, so it is read from the verdict that opens it. */
function toneOf({ kind, text }: Message): string {
  if (kind === "refused") return "bad";
  if (kind !== "grade" && kind !== "run") return kind === "hint" ? "hint" : "";
  if (/^\*\*(Pass|Step \d passed)\./.test(text)) return "good";
  if (/^\*\*(Not judged|Step \d forced)\./.test(text)) return "";
  return kind === "grade" ? "warn" : "bad";
}

/** The learner's words exactly as typed: never Markdown. */
export function Verbatim({ text, isCode }: { text: string; isCode: boolean }) {
  return isCode ? <pre tabIndex={0}>{text}</pre> : <p class="verbatim">{text}</p>;
}

export function Said({ message }: { message: Message }) {
  const { role, kind, text } = message;
  if (role === "learner") {
    const isCode = kind === "code";
    return (
      <div class="message mine">
        <span class="unseen">You: </span>
        <Verbatim text={isCode ? (FENCED.exec(text)?.[2] ?? text) : text} isCode={isCode} />
      </div>
    );
  }
  return (
    <div class={`message theirs ${toneOf(message)}`}>
      {TITLES[kind] && <h2 class="eyebrow">{TITLES[kind]}</h2>}
      <Markdown text={text} />
    </div>
  );
}

export function describe({ request }: Entry): string {
  return textOf(request) ?? ASKED[request.kind] ?? "";
}

export function Pending({ entry }: { entry: Entry }) {
  const { presence, outbox } = useCoach();
  const { request, setback, result } = entry;
  const giveUp = () =>
    outbox.update(request.rid, {
      result: { ok: false, code: "withdrawn", error: setback ?? "", retry: false },
    });
  return (
    <div class="message mine pending">
      <Verbatim text={describe(entry)} isCode={request.kind === "run_code"} />
      <p class="receipt">
        <Clock /> {presence.status.value === "live" ? "Sending" : "Waiting to be delivered"}
      </p>
      {setback && !result && (
        <p class="receipt">
          <span>
            {setback}{" "}
            <button type="button" class="link" onClick={giveUp}>
              Stop trying
            </button>
          </span>
        </p>
      )}
    </div>
  );
}
