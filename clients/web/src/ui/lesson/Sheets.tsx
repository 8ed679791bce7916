import { DoorOpen, Pause, SkipForward } from "lucide-preact";
import { useState } from "preact/hooks";
import { isUnrun, type Leaving, leave } from "../../model/lessonActions";
import { Confirm } from "../Confirm";
import { Sheet } from "../controls";
import type { LessonState } from "./lessonState";

const ENDING = "You get a page that sums up your work, and the lesson cannot be reopened.";

/** Whether the real file lacks what the editor holds. */
export function isUnsaved({ coach, view }: LessonState): boolean {
  return Boolean(view.mode === "repo" && view.step?.file && isUnrun(coach, view, view.step));
}

export function goOn({ coach, view, action }: LessonState, how: Leaving, save = false): void {
  void action.perform(() => leave(coach, view, how, save));
}

export function UnsavedSheet({
  lesson,
  how,
  onClose,
}: {
  lesson: LessonState;
  how: Leaving;
  onClose: () => void;
}) {
  const verb = { next: "go on", skip: "skip", end: "end" }[how];
  const choose = (save: boolean) => () => {
    onClose();
    goOn(lesson, how, save);
  };
  return (
    <Sheet title="Save your edits first?" onClose={onClose}>
      <p>
        Your latest edits are not in {lesson.view.step?.file}. {how === "end" && ENDING}
      </p>
      <button type="button" class="button primary" onClick={choose(true)}>
        Save and {verb}
      </button>
      <button type="button" class="button" onClick={choose(false)}>
        Put them aside and {verb}
      </button>
      <button type="button" class="button plain" onClick={onClose}>
        Keep working
      </button>
    </Sheet>
  );
}

export function EndSheet({ lesson, onClose }: { lesson: LessonState; onClose: () => void }) {
  if (isUnsaved(lesson)) return <UnsavedSheet lesson={lesson} how="end" onClose={onClose} />;
  return (
    <Confirm
      title="End this lesson?"
      text={`${ENDING} To take a break, just leave: it waits for you.`}
      no="Keep working"
      yes="End lesson"
      danger
      onYes={() => goOn(lesson, "end")}
      onClose={onClose}
    />
  );
}

export function MoreSheet({ lesson, onClose }: { lesson: LessonState; onClose: () => void }) {
  const { step, paused } = lesson.view;
  const [ending, setEnding] = useState(false);
  const [skipping, setSkipping] = useState(false);
  if (ending) return <EndSheet lesson={lesson} onClose={onClose} />;
  if (skipping) return <UnsavedSheet lesson={lesson} how="skip" onClose={onClose} />;
  const pause = () => {
    onClose();
    lesson.send({ action: "pause" });
  };
  const skip = () => {
    if (isUnsaved(lesson)) return setSkipping(true);
    onClose();
    goOn(lesson, "skip");
  };
  return (
    <Sheet title="This lesson" onClose={onClose}>
      {!paused && (
        <button type="button" class="button" onClick={pause}>
          <Pause /> Pause
        </button>
      )}
      {step && !step.passed && (
        <button type="button" class="button" disabled={lesson.awaits("skip", "next")} onClick={skip}>
          <SkipForward /> Skip this step
        </button>
      )}
      <button type="button" class="button" onClick={() => setEnding(true)}>
        <DoorOpen /> End this lesson
      </button>
      <button type="button" class="button plain" onClick={onClose}>
        Cancel
      </button>
    </Sheet>
  );
}
