import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { paired } from "../../link/pairing";
import { useCoach } from "../context";
import { SearchBox } from "../controls";
import { PAIR } from "../route";
import { Banners, StatusChip } from "../Status";
import { Clusters } from "./Clusters";
import { InProgress } from "./InProgress";

/** Where the list was left, so that coming back from a problem does not start from the top. */
let scrolled = 0;

export function Home() {
  const pack = useCoach().cache.pack.value;
  const [query, setQuery] = useState("");
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = "LeetCode Coach";
    const list = main.current;
    list?.scrollTo({ top: scrolled });
    return () => {
      scrolled = list?.scrollTop ?? 0;
    };
  }, []);
  return (
    <div class="screen">
      <header class="bar">
        <img src="icons/icon.svg" alt="" width="28" height="28" />
        <h1>LeetCode Coach</h1>
        <StatusChip />
      </header>
      <Banners />
      <main class="scrolls" ref={main}>
        <div class="home">
          <InProgress />
          <section class="stack" aria-labelledby="problems">
            <div class="home-heading">
              <h2 id="problems">Problems</h2>
              <SearchBox label="Search problems" value={query} onChange={setQuery} />
            </div>
            {pack ? (
              <Clusters pack={pack} query={query} />
            ) : (
              <p class="empty">The problems appear here once this device has heard from your computer.</p>
            )}
          </section>
          {paired.value && (
            <p class="quiet">
              Paired with {new URL(paired.value.databaseURL).hostname}. <a href={PAIR}>Pair again</a>
            </p>
          )}
        </div>
      </main>
    </div>
  );
}
