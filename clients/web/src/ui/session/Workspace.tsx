import { BookOpen, CodeXml, MessagesSquare } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { StartedSession } from "../../model/sessionState";
import { stored } from "../../model/stored";
import { CodePane } from "../code/CodePane";
import { useCoach } from "../context";
import { Splitter } from "../Splitter";
import { Tabs } from "../Tabs";
import { wide } from "../viewport";
import { CoachPane } from "./CoachPane";
import { Progress } from "./Progress";
import { Statement } from "./Statement";

const TABS = [
  { name: "Problem", Icon: BookOpen },
  { name: "Coach", Icon: MessagesSquare },
  { name: "Code", Icon: CodeXml },
] as const;

const USUAL = { width: 56, height: 44 };
const width = stored("pane-width", USUAL.width);
const height = stored("pane-height", USUAL.height);

type Tab = (typeof TABS)[number]["name"];

/** A session: three tabs on a phone; on a desktop, the statement and code beside the coach. */
export function Workspace({ state }: { state: StartedSession }) {
  const draft = useCoach().drafts.local.of(state.session).value;
  const [tab, setTab] = useState<Tab>("Coach");
  // The editor is downloaded when first wanted. It then stays mounted, and so keeps its undo history.
  const [editing, setEditing] = useState(false);
  const coding = state.step >= 4 || draft.code !== null || Boolean(state.view?.revealed);
  useEffect(() => {
    if (tab === "Code" || (wide.value && coding)) setEditing(true);
  }, [tab, coding, wide.value]);

  const shows = (name: Tab) => wide.value || tab === name;
  const needsLook = { Problem: false, Coach: state.refused.length > 0, Code: draft.theirs !== null };
  return (
    <>
      <main class="workspace" style={{ "--across": `${width.value}%`, "--down": `${height.value}%` }}>
        <Progress state={state} />
        <section class="problem-pane scrolls" aria-label="Problem" tabIndex={0} hidden={!shows("Problem")}>
          <Statement state={state} />
        </section>
        {editing && wide.value && (
          <Splitter
            label="Height of the problem"
            orientation="horizontal"
            share={height}
            usual={USUAL.height}
          />
        )}
        {editing && <CodePane state={state} hidden={!shows("Code")} toCoach={() => setTab("Coach")} />}
        {!editing && wide.value && (
          <button type="button" class="button plain open-editor" onClick={() => setEditing(true)}>
            <CodeXml /> Open the editor
          </button>
        )}
        {wide.value && (
          <Splitter
            label="Width of the problem and code"
            orientation="vertical"
            share={width}
            usual={USUAL.width}
          />
        )}
        <CoachPane state={state} hidden={!shows("Coach")} toCode={() => setTab("Code")} />
      </main>
      <Tabs
        label="Session"
        tabs={TABS}
        current={tab}
        needsLook={needsLook}
        hidden={wide.value}
        onChoose={setTab}
      />
    </>
  );
}
