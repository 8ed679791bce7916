import { signal } from "@preact/signals";
import { ArrowRight, Globe } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chosenList } from "../../model/lists";
import { guessTitle, knownSlug, nameToSend } from "../../model/problemNames";
import { searchProblems } from "../../model/problemSearch";
import { LIMITS } from "../../protocol";
import { useCoach } from "../context";
import { ErrorNote, SearchBox } from "../controls";
import { problemLink } from "../route";
import { wide } from "../viewport";
import { Clusters } from "./Clusters";
import { AllProblems, byTechnique, ListChoice, Listed } from "./Lists";
import { Rows } from "./Rows";

/** It outlives the page, so that Back from a problem finds the search as it was left. */
const typed = signal("");

function setQuery(query: string): void {
  typed.value = query;
}

/** One box searches the pack, and takes the link, number or title of any other problem. */
export function Finder() {
  const coach = useCoach();
  const pack = coach.cache.pack.value;
  const query = typed.value;
  const text = nameToSend(query);
  const tooLong = text.length > LIMITS.name;
  const known = knownSlug(query, coach.cache);
  const listed = pack && text ? searchProblems(pack.problems, query, known) : [];
  const other = text && !tooLong && !listed.some(({ slug }) => slug === known) ? (known ?? text) : undefined;
  // Part of a title picks a problem if only one matches. Part of a number does not: 18 is not 182.
  const isNumber = /^\W*\d+\W*$/.test(text);
  const only = listed.length === 1 && !isNumber ? listed[0]?.slug : undefined;
  // Words that match a title most likely mean it, so looking them up comes second.
  const otherFirst = Boolean(known) || isNumber;
  const list = chosenList(coach);
  const section = useRef<HTMLElement>(null);
  // A phone's keyboard would cover the results.
  useLayoutEffect(() => {
    if (text && !wide.value) section.current?.scrollIntoView();
  }, [Boolean(text)]);
  const go = () => {
    const target = known ?? only ?? other;
    if (target) location.hash = problemLink(target);
  };
  // A search looks through every problem, whichever list is chosen.
  const results = listed.length > 0 && (
    <section class="card listing cluster results" aria-label="Search results">
      <Rows problems={listed} />
    </section>
  );
  const lookUp = other && (
    <div class="card listing">
      <a class="entry" href={problemLink(other)}>
        <Globe class="mark-live" />
        <span class="name">
          {known ? coach.sessionState(known).title : guessTitle(other)}{" "}
          <span class="quiet below">{known ? "Open it" : "Look it up on LeetCode"}</span>
        </span>
        <ArrowRight class="mark-live" />
      </a>
    </div>
  );
  function problems() {
    if (!pack && coach.presence.status.value === "live") return <p class="empty">Loading the problems…</p>;
    if (!pack)
      return <p class="empty">The problems appear here once this device has heard from your computer.</p>;
    if (text) return results;
    if (byTechnique.value) return <Clusters pack={pack} />;
    return list ? <Listed list={list} pack={pack} /> : <AllProblems pack={pack} />;
  }
  return (
    <section
      class={text ? "stack finder searching" : "stack finder"}
      aria-labelledby="problems"
      ref={section}
    >
      <div class="home-heading">
        <h2 id="problems">Problems</h2>
        <SearchBox label="Search, or paste a LeetCode link" value={query} onChange={setQuery} onEnter={go} />
      </div>
      {!text && <ListChoice />}
      {!text && Boolean(pack?.broken?.length) && (
        <p class="quiet">
          Of your own problems, these do not load: {pack?.broken?.join(", ")}. On your computer,{" "}
          <code>leetcode list</code> says why.
        </p>
      )}
      {tooLong && (
        <ErrorNote text="That is too long. Give the problem’s link, number or title; you can paste its statement next." />
      )}
      {otherFirst && lookUp}
      {problems()}
      {!otherFirst && lookUp}
    </section>
  );
}
