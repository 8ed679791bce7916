import { Clock } from "lucide-preact";
import { type Entry, textOf } from "../../model/outbox";
import { choiceIn } from "../../model/sessionState";
import { LETTERS, type Message, type SessionView, unfenced } from "../../protocol";
import { useCoach } from "../context";
import { Markdown } from "../Markdown";

const TITLES: Record<string, string> = {
  check: "Check",
  standing: "Your standing",
  key: "The key",
  reveal: "The solution",
  cards: "Anki cards",
  probe: "LeetCode",
  accepted: "LeetCode",
};
const ASKED: Record<string, string> = {
  session_start: "Start this problem",
  session_end: "End this session",
  grade_step: "Move on from this step",
  lesson_start: "Start the lesson",
  hint: "Ask for a hint",
  reveal: "Reveal the solution",
  case_dispute: "Dispute that case",
};

const TONES: Record<string, string> = { refused: "bad", hint: "hint", accepted: "good" };

/** Picks a message's colour. A message has no grade of its own, so it is read from the verdict that opens it. */
function toneOf({ kind, text }: Message): string {
  if (kind === "standing")
    return text.startsWith("**Solid") ? "good" : text.startsWith("**Shaky") ? "warn" : "";
  if (kind !== "grade" && kind !== "run") return TONES[kind] ?? "";
  if (/^\*\*(Pass|Right|Right on this input|(Step \d|\w+) passed)\./.test(text)) return "good";
  if (kind === "run") return /^\*\*(Wrong|Error|Too slow)/.test(text) ? "bad" : "";
  if (text.startsWith("**Not that one.")) return "bad";
  return /^\*\*(Step \d|Plan|Complexity|Defence) is /.test(text) ? "warn" : "";
}

/** The learner's words exactly as typed: never Markdown. */
export function Verbatim({ text, isCode }: { text: string; isCode: boolean }) {
  return isCode ? <pre tabIndex={0}>{text}</pre> : <p class="verbatim">{text}</p>;
}

export function ChatMessage({ message, view }: { message: Message; view?: SessionView }) {
  const { role, kind, text } = message;
  if (role === "learner") {
    const isCode = kind === "code";
    const isChoice = kind === "answer" && /^[A-D]\. /.test(text);
    return (
      <div class={isChoice ? "message mine choice-made" : "message mine"}>
        <span class="visually-hidden">You: </span>
        <Verbatim text={isCode ? unfenced(text) : text} isCode={isCode} />
      </div>
    );
  }
  const graded = kind === "grade" && view?.steps[Number(/^\*\*Step (\d)/.exec(text)?.[1]) - 1]?.last;
  const unverified = graded && graded.via === "unverified" && graded.at === message.at;
  const title = unverified ? "Unverified" : TITLES[kind];
  return (
    <div class={`message theirs ${unverified ? "" : toneOf(message)}`} data-kind={kind} data-at={message.at}>
      {title && <h2 class="eyebrow">{title}</h2>}
      <Markdown text={text} />
    </div>
  );
}

export function describe(entry: Entry): string {
  const { request } = entry;
  const choice = choiceIn(entry);
  if (choice !== undefined) return `Choose ${LETTERS[choice]}`;
  return textOf(request) ?? ASKED[request.kind] ?? "";
}

export function Pending({ entry, heard, label }: { entry: Entry; heard?: boolean; label?: string }) {
  const { presence, outbox } = useCoach();
  const { request, setback, result } = entry;
  const giveUp = () =>
    outbox.update(request.rid, {
      result: { ok: false, code: "withdrawn", error: setback ?? "", retry: false },
    });
  return (
    <div class="message mine pending">
      <Verbatim text={label ?? describe(entry)} isCode={request.kind === "run_code"} />
      <p class="receipt">
        <Clock />{" "}
        {presence.status.value === "live" ? (heard ? "Sent" : "Sending") : "Waiting to be delivered"}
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
