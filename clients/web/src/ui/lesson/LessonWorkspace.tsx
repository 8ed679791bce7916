import { BookOpen, CodeXml } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Tabs } from "../Tabs";
import { wide } from "../viewport";
import { attemptAt, LessonCodePane, takesText } from "./LessonCodePane";
import type { LessonState } from "./lessonState";
import { StepPane } from "./StepPane";

const TABS = [
  { name: "Step", Icon: BookOpen },
  { name: "Code", Icon: CodeXml },
] as const;

type Tab = (typeof TABS)[number]["name"];

/** One step: two tabs on a phone, and side by side on a desktop. A step in words needs only the first. */
export function LessonWorkspace({ lesson }: { lesson: LessonState }) {
  const { step } = lesson.view;
  const coded = step && !takesText(step) ? step : undefined;
  const [tab, setTab] = useState<Tab>("Step");
  const shows = (name: Tab) => wide.value || tab === name || !coded;
  // An editor cannot scroll to its line while hidden. Once shown it stays mounted, and keeps its undo history.
  const opened = useRef(false);
  opened.current ||= Boolean(coded) && shows("Code");
  const refusal = lesson.refused.at(-1)?.request.rid;
  useLayoutEffect(() => {
    if (refusal) setTab("Step");
  }, [refusal]);

  const last = lesson.view.chat.at(-1)?.at;
  const read = useRef(last);
  if (shows("Step")) read.current = last;
  const needsLook = { Step: read.current !== last, Code: coded && attemptAt(lesson, coded).draft.theirs };
  return (
    <>
      <main class={coded ? "lesson-workspace" : "lesson-workspace alone"}>
        <StepPane lesson={lesson} hidden={!shows("Step")} toCode={() => setTab("Code")} />
        {coded && opened.current && (
          <LessonCodePane
            lesson={lesson}
            step={coded}
            hidden={!shows("Code")}
            toTutor={() => setTab("Step")}
          />
        )}
      </main>
      <Tabs
        label="Lesson"
        tabs={TABS}
        current={tab}
        needsLook={needsLook}
        hidden={wide.value || !coded}
        onChoose={setTab}
      />
    </>
  );
}
