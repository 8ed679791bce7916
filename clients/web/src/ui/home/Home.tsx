import { useEffect, useState } from "preact/hooks";
import { paired } from "../../link/pairing";
import { useCoach } from "../context";
import { SearchBox } from "../controls";
import { PAIR } from "../route";
import { Banners, StatusChip } from "../Status";
import { Clusters } from "./Clusters";
import { InProgress } from "./InProgress";

export function Home() {
  const pack = useCoach().cache.pack.value;
  const [query, setQuery] = useState("");
  useEffect(() => {
    document.title = "LeetCode Coach";
  }, []);
  return (
    <div class="screen">
      <header class="bar">
        <img src="icons/icon.svg" alt="" width="28" height="28" />
        <h1>LeetCode Coach</h1>
        <StatusChip />
      </header>
      <Banners />
      <main class="scrolls">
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
