import { signal } from "@preact/signals";

function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

/** Whether there is room for two panes. The style sheets use the same width. */
export const wide = media("(min-width: 900px)");
export const touch = media("(pointer: coarse)");

/** iOS lays its keyboard over the page and does not shrink it, which would hide the buttons at the bottom. */
export function followViewport(): void {
  const viewport = window.visualViewport;
  viewport?.addEventListener("resize", () => {
    if (viewport.scale !== 1) return;
    document.documentElement.style.setProperty("--height", `${viewport.height}px`);
    scrollTo(0, 0);
  });
}
