import { ArrowRight } from "lucide-preact";
import { chosenList } from "../../model/lists";
import { nextUp, skip } from "../../model/next";
import { useCoach } from "../context";
import { problemLink, retestLink } from "../route";

const WHY = {
  retest: "A re-test is due. Solve it again without your earlier work.",
  again: "You left this one unsolved. Try it afresh.",
  new: "The next new problem.",
  accepted: "You once had this one Accepted. Can you still derive it?",
};

export function UpNext() {
  const coach = useCoach();
  const next = nextUp(coach);
  if (!next) return null;
  const { slug, title, why, retest } = next;
  const isNew = Object.keys(coach.cache.index.value.status).length === 0 && why === "new";
  const list = chosenList(coach);
  return (
    <section class="welcome stack" aria-labelledby="welcome">
      <h2 id="welcome">{isNew ? "Work it out yourself" : list ? `Up next in ${list.title}` : "Up next"}</h2>
      <p>
        {isNew
          ? "Say what the solution must do, find the tool that does it, then write the code. The coach grades each of the five steps, and hints without telling."
          : WHY[why]}
      </p>
      <div class="choice" aria-live="polite">
        <a key={slug} class="button" href={retest ? retestLink(slug) : problemLink(slug)}>
          {isNew ? "Begin with" : retest ? "Re-test" : "Open"} {title} <ArrowRight />
        </a>
        <button type="button" class="button plain" onClick={() => skip(coach, slug)}>
          Skip
        </button>
      </div>
    </section>
  );
}
