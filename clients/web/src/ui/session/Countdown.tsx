import { Timer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";

/** An interview's clock. Past the end it counts up, since nothing is cut off. */
export function Countdown({ ends }: { ends: number }) {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const over = now > ends;
  const seconds = Math.floor(Math.abs(ends - now) / 1000);
  return (
    <span
      class={over ? "tag countdown bad-text" : "tag countdown"}
      role="timer"
      aria-label={over ? "Time over" : "Time left"}
    >
      <Timer /> {over && "+"}
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
