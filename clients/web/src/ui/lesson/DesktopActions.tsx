import { GitBranch, Lock } from "lucide-preact";
import { useState } from "preact/hooks";
import { paired } from "../../link/pairing";
import { Confirm } from "../Confirm";
import { useCoach } from "../context";
import type { LessonState } from "./lessonState";

/** What only the desktop may do for a lesson on the learner's own code. The relay refuses a phone or a tunnel. */
export function DesktopActions({ lesson }: { lesson: LessonState }) {
  const { branch, shared } = lesson.view;
  const { presence } = useCoach();
  const [sharing, setSharing] = useState(false);
  if (paired.value || !["127.0.0.1", "localhost"].includes(location.hostname)) return null;
  return (
    <>
      {branch && (
        <p class="offer">
          <GitBranch />
          <span>
            You are on the main branch. Work on <code>{branch}</code>?
          </span>
          <button
            type="button"
            class="button small"
            disabled={lesson.awaits("branch")}
            onClick={() => lesson.send({ action: "branch" })}
          >
            Make the branch
          </button>
        </p>
      )}
      {!shared && presence.hasPhoneLink.value && (
        <p class="offer">
          <Lock />
          <span>This lesson is kept off your phone.</span>
          <button type="button" class="button small" onClick={() => setSharing(true)}>
            Share with my phone
          </button>
        </p>
      )}
      {sharing && (
        <Confirm
          title="Share this lesson with your phone?"
          text="Its steps and your source code are copied to your Firebase database, until a day after the lesson ends. A paired phone can then edit the lesson’s files."
          no="Keep it here"
          yes="Share"
          onYes={() => lesson.send({ action: "share" })}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}
