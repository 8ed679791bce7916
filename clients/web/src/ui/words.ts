import type { ProblemKind } from "../wire";

export const STEPS = [1, 2, 3, 4, 5];

export function stepName(step: number, kind: ProblemKind = "algorithm"): string {
  return ["Rule", kind === "sql" ? "Shape" : "Properties", "Toolbox", "Code", "Post-mortem"][step - 1] ?? "";
}

const LANGUAGES: Record<string, string> = {
  python3: "Python",
  javascript: "JavaScript",
  java: "Java",
  cpp: "C++",
  mysql: "MySQL",
  postgresql: "PostgreSQL",
  mssql: "SQL Server",
  oraclesql: "Oracle",
};

export function languageName(lang: string): string {
  return LANGUAGES[lang] ?? lang;
}

export function hasEveryWord(text: string, query: string): boolean {
  const lower = text.toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word));
}
