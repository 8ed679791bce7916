import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { HOME } from "./route";
import { Banners, StatusChip } from "./Status";

const APP = "LeetCode Coach";

interface HeaderProps {
  /** Left out on the home page, which has the app's name and no way back. */
  page?: { title: string; back: string };
  children?: ComponentChildren;
}

/** The top of every page, and the browser tab's title. */
export function Header({ page, children }: HeaderProps) {
  const inTab = page ? `${page.title} · ${APP}` : APP;
  useLayoutEffect(() => {
    document.title = inTab;
  }, [inTab]);
  return (
    <>
      <header class="bar">
        {page ? (
          <a class="button plain round" href={HOME} aria-label={page.back}>
            <ChevronLeft />
          </a>
        ) : (
          <img src="icons/icon.svg" alt="" width="28" height="28" />
        )}
        <h1>{page?.title ?? APP}</h1>
        {children}
        <StatusChip />
      </header>
      <Banners />
    </>
  );
}
