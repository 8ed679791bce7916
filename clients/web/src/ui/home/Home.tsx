import { useLayoutEffect, useRef } from "preact/hooks";
import { paired } from "../../link/pairing";
import { Header } from "../Header";
import { PAIR } from "../route";
import { Finder } from "./Finder";
import { InProgress } from "./InProgress";
import { Lessons } from "./Lessons";
import { Retests } from "./Retests";
import { UpNext } from "./UpNext";

/** Where the list was left, so that coming back from a problem does not start from the top. */
let scrolled = 0;

export function Home() {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const list = main.current;
    list?.scrollTo({ top: scrolled });
    return () => {
      scrolled = list?.scrollTop ?? 0;
    };
  }, []);
  return (
    <div class="screen">
      <Header />
      <main class="scrolls" ref={main}>
        <div class="home">
          <InProgress />
          <div class="today">
            <UpNext />
            <Retests />
          </div>
          <Lessons />
          <Finder />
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
