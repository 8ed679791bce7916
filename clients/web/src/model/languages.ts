/** The languages on offer at a start. The last one chosen is the next one's default. */

import { LANGUAGES, type ProblemPreview } from "../protocol";
import { stored } from "./stored";

const chosen = { algorithm: stored("lang:algorithm", ""), sql: stored("lang:sql", "") };

function suiting(kind: string): string[] {
  return Object.keys(LANGUAGES).filter((lang) => LANGUAGES[lang]?.kind === kind);
}

export function isSql(lang: string): boolean {
  return LANGUAGES[lang]?.kind === "sql";
}

/**
 * Every language that the relay would take, with those that have starter code first. Outside the pack the kind of
 * problem is not known yet, so the first choice is "", which leaves the relay to pick that kind's default.
 */
export function languagesFor(problem: ProblemPreview | undefined): string[] {
  if (!problem) return ["", ...suiting("algorithm").slice(1), ...suiting("sql").slice(1)];
  return [...new Set([problem.lang, ...Object.keys(problem.starters), ...suiting(problem.kind)])];
}

export function usualLanguage(problem: ProblemPreview | undefined): string {
  const offered = languagesFor(problem);
  const last = chosen[problem?.kind ?? "algorithm"].value;
  return offered.includes(last) ? last : (offered[0] ?? "");
}

export function rememberLanguage(lang: string): void {
  if (lang) chosen[isSql(lang) ? "sql" : "algorithm"].value = lang;
}
