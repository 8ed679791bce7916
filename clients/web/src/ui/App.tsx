import { useEffect } from "preact/hooks";
import { paired } from "../link/pairing";
import type { Coach } from "../model/coach";
import { CoachContext } from "./context";
import { Home } from "./home/Home";
import { LessonPage } from "./lesson/LessonPage";
import { route } from "./route";
import { ProblemPage } from "./session/ProblemPage";
import { Login } from "./signIn/Login";
import { Pair } from "./signIn/Pair";

export function App({ coach }: { coach: Coach }) {
  const at = route.value;
  const slug = "slug" in at ? at.slug : undefined;
  useEffect(() => {
    coach.shown.value = slug;
  }, [coach, slug]);

  if (coach.isLockedOut.value) return paired.value ? <Pair revoked /> : <Login />;
  if (at.page === "pair" && paired.value) return <Pair />;
  return (
    <CoachContext.Provider value={coach}>
      {slug ? (
        <ProblemPage key={slug} slug={slug} toRetest={at.page === "retest"} />
      ) : at.page === "lesson" ? (
        <LessonPage key={at.id} id={at.id} />
      ) : (
        <Home />
      )}
    </CoachContext.Provider>
  );
}
