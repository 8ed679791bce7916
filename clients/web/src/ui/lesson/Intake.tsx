import { useState } from "preact/hooks";
import type { Guidance, Level } from "../../protocol";
import { ErrorNote, Field, Form } from "../controls";
import { DesktopActions } from "./DesktopActions";
import type { LessonState } from "./lessonState";
import { EndSheet } from "./Sheets";
import { Messages, PendingRequests } from "./TutorChat";
import { UnsentWork } from "./UnsentWork";

const FORM = "intake";
const LEVELS: Record<Level, string> = {
  beginner: "New to this: every term is explained",
  intermediate: "You know the basics",
  advanced: "Straight to the hard parts",
};
const GUIDANCES: Record<Guidance, string> = {
  guided: "The smallest steps, the most hints",
  balanced: "Small steps, a few hints",
  minimal: "Bigger steps, hardly a hint",
};

export function Intake({ lesson }: { lesson: LessonState }) {
  const { view, typed } = lesson;
  const { goal = view.goal, level = view.level, guidance = view.guidance } = typed;
  const [ending, setEnding] = useState(false);
  const sent = lesson.awaits("intake", "end");
  const begin = () => sent || lesson.send({ action: "intake", text: goal, level, guidance });
  return (
    <main class="pane preview">
      <div class="scrolls">
        <Form id={FORM} class="paper stack" onSubmit={begin}>
          <h2>Before we start</h2>
          <p class="quiet">You type every line. No setting gives you the answer.</p>
          <Messages view={view} />
          <Field label="Your goal" value={goal} onChange={(text) => lesson.note({ goal: text })} />
          <Choice name="Level" among={LEVELS} chosen={level} onChoose={(level) => lesson.note({ level })} />
          <Choice
            name="Guidance"
            among={GUIDANCES}
            chosen={guidance}
            onChoose={(guidance) => lesson.note({ guidance })}
          />
        </Form>
        <div class="paper stack after">
          <DesktopActions lesson={lesson} />
          <PendingRequests lesson={lesson} />
          <UnsentWork lesson={lesson} />
        </div>
      </div>
      <div class="action-bar">
        <ErrorNote text={lesson.action.error} />
        <button type="button" class="button plain" onClick={() => setEnding(true)}>
          End
        </button>
        <button type="submit" form={FORM} class="button primary" disabled={sent}>
          Begin
        </button>
      </div>
      {ending && <EndSheet lesson={lesson} onClose={() => setEnding(false)} />}
    </main>
  );
}

interface ChoiceProps<T extends string> {
  name: string;
  among: Record<T, string>;
  chosen: T;
  onChoose: (value: T) => void;
}

function Choice<T extends string>({ name, among, chosen, onChoose }: ChoiceProps<T>) {
  return (
    <fieldset class="options">
      <legend>{name}</legend>
      {(Object.keys(among) as T[]).map((value) => (
        <label key={value}>
          <input type="radio" name={name} checked={value === chosen} onChange={() => onChoose(value)} />
          <span>
            <strong>{value}</strong> <span class="quiet below">{among[value]}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
