import { useCoach } from "./context";

const MEANINGS: Record<string, string> = {
  solid: "Solved with little or no help, and your reasons were confirmed",
  shaky: "Solved, but something fell short on the way",
  unchecked: "Solved, but your code or your reasons could not be confirmed",
};

export function StandingTag({ standing }: { standing: string | null | undefined }) {
  return standing ? (
    <span class={`tag standing ${standing}`} title={MEANINGS[standing]}>
      {standing}
    </span>
  ) : null;
}

/** Such as "3 of 25 solved (2 solid, 1 shaky)". */
export function SolvedCount({ solved, total, slugs }: { solved: number; total: number; slugs: string[] }) {
  const standings = useCoach().cache.progress.value?.standings ?? {};
  const counts = Object.keys(MEANINGS).flatMap((standing) => {
    const count = slugs.filter((slug) => standings[slug] === standing).length;
    return count ? `${count} ${standing}` : [];
  });
  return (
    <>
      {solved} of {total} solved{counts.length > 0 && ` (${counts.join(", ")})`}
    </>
  );
}
