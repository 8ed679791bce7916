import { useEffect, useState } from "preact/hooks";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { Header } from "../Header";

/** The frame of a lesson. All that goes in it is downloaded on first use. */
export function LessonPage({ id }: { id: string }) {
  const { cache, lessons } = useCoach();
  const [screens, setScreens] = useState<typeof import("./lesson")>();
  const [error, setError] = useState("");
  useEffect(() => {
    import("./lesson").then(setScreens, () =>
      setError("Lessons could not be downloaded. Reload when you have a network."),
    );
    lessons.shown.value = id;
    return () => {
      lessons.shown.value = undefined;
    };
  }, [lessons, id]);
  const title = cache.lessons.value[id]?.title ?? "Lesson";

  return (
    <div class="screen">
      <Header page={{ title, back: "Home" }} />
      {screens ? (
        <screens.Lesson id={id} />
      ) : (
        <main class="paper">
          <ErrorNote text={error} />
        </main>
      )}
    </div>
  );
}
