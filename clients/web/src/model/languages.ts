/** The languages on offer at a start. The last one chosen is the next one's default. */

import type { Problem } from "../wire";
import { stored } from "./stored";

const GENERAL = [
  "python3",
  "javascript",
  "typescript",
  "java",
  "cpp",
  "csharp",
  "golang",
  "rust",
  "kotlin",
  "swift",
];
const SQL = ["mysql", "postgresql"];
const chosen = { algorithm: stored("lang:algorithm", ""), sql: stored("lang:sql", "") };

/** Outside the pack the kind is not known yet, so the first choice is "": the relay picks Python or MySQL. */
export function languagesFor(problem: Problem | undefined): string[] {
  if (!problem) return ["", ...GENERAL.slice(1), ...SQL.slice(1)];
  return [...new Set([problem.lang, ...Object.keys(problem.starters)])];
}

export function usualLanguage(problem: Problem | undefined): string {
  const offered = languagesFor(problem);
  const last = chosen[problem?.kind ?? "algorithm"].value;
  return offered.includes(last) ? last : (offered[0] ?? "");
}

export function rememberLanguage(lang: string): void {
  if (lang) chosen[SQL.includes(lang) ? "sql" : "algorithm"].value = lang;
}
