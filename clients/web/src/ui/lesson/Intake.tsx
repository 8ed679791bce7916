import { useState } from "preact/hooks";
import type { Guidance, Level } from "../../protocol";
import { ErrorNote, Field, Form } from "../controls";
import { Offers } from "./Offers";
import { Refusals } from "./Refusals";
import { EndSheet } from "./Sheets";
import type { Seat } from "./seat";
import { Messages, Underway } from "./Talk";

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

export function Intake({ seat }: { seat: Seat }) {
  const { view, typed } = seat;
  const { goal = view.goal, level = view.level, guidance = view.guidance } = typed;
  const [ending, setEnding] = useState(false);
  const sent = seat.awaits("intake", "end");
  const begin = () => sent || seat.send({ action: "intake", text: goal, level, guidance });
  return (
    <main class="pane preview">
      <div class="scrolls">
        <Form id={FORM} class="paper stack" onSubmit={begin}>
          <h2>Before we start</h2>
          <p class="quiet">You type every line. At no setting is the answer given.</p>
          <Messages view={view} />
          <Field label="Your goal" value={goal} onChange={(text) => seat.note({ goal: text })} />
          <Choice name="Level" among={LEVELS} chosen={level} onChoose={(level) => seat.note({ level })} />
          <Choice
            name="Guidance"
            among={GUIDANCES}
            chosen={guidance}
            onChoose={(guidance) => seat.note({ guidance })}
          />
        </Form>
        <div class="paper stack after">
          <Offers seat={seat} />
          <Underway seat={seat} />
          <Refusals seat={seat} />
        </div>
      </div>
      <div class="dock">
        <ErrorNote text={seat.action.error} />
        <button type="button" class="button plain" onClick={() => setEnding(true)}>
          End
        </button>
        <button type="submit" form={FORM} class="button primary" disabled={sent}>
          Begin
        </button>
      </div>
      {ending && <EndSheet seat={seat} onClose={() => setEnding(false)} />}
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
