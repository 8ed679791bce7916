/** A figure's JSON, checked. Anyone may have written it: a pasted statement, or code that prints a fence. */

export type Point = [n: number, amount: number];

export type Drawing =
  | { kind: "list"; items: string[]; cycle: number | undefined }
  | { kind: "tree"; items: (string | null)[] }
  | { kind: "grid"; rows: string[][]; marks: Set<string> }
  | { kind: "table"; columns: string[]; rows: (string | null)[][]; marks: Set<number> }
  | { kind: "plot"; points: Point[]; rule: Point[]; unit: string; ruleName: string };

export type Labelled = Drawing & { label: string };

/** A figure that is larger than these limits would be unreadable, so the fence's own text is shown. */
const MOST = { json: 65_536, list: 64, tree: 127, grid: 40, rows: 200, columns: 30, points: 64 };
const LONGEST = { node: 16, cell: 200 };

function need(condition: unknown): asserts condition {
  if (!condition) throw new TypeError("This figure cannot be drawn.");
}

function listOf<T>(value: unknown, most: number, each: (item: unknown) => T): T[] {
  need(Array.isArray(value) && value.length <= most);
  return value.map((item) => each(item));
}

function text(value: unknown, longest = LONGEST.cell): string {
  // Parsing has rounded a larger number, and a wrong digit is worse than no drawing.
  need(typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER);
  need(value === null || ["string", "number", "boolean"].includes(typeof value));
  need(String(value).length <= longest);
  return String(value);
}

function amount(value: unknown): number {
  need(typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER);
  return value;
}

function pair(value: unknown): Point {
  const [first, second] = listOf(value, 2, amount);
  need(first !== undefined && second !== undefined);
  return [first, second];
}

function drawing(given: Record<string, unknown>): Drawing | undefined {
  const { kind, value } = given;
  const node = (item: unknown) => text(item, LONGEST.node);
  switch (kind) {
    case "list": {
      const items = listOf(value, MOST.list, node);
      const cycle = given.cycle === -1 ? undefined : (given.cycle ?? undefined);
      need(cycle === undefined || (typeof cycle === "number" && cycle in items));
      return { kind, items, cycle };
    }
    case "tree": {
      const items = listOf(value, 2 * MOST.tree + 1, (item) => (item === null ? null : node(item)));
      let nodes = 0;
      for (const [n, item] of items.entries()) {
        if (item !== null) need(n <= 2 * nodes++); // or it has no parent
      }
      need(nodes <= MOST.tree);
      return { kind, items };
    }
    case "grid": {
      const rows = listOf(value, MOST.grid, (row) =>
        listOf(typeof row === "string" ? [...row] : row, MOST.grid, node),
      );
      return { kind, rows, marks: new Set(listOf(given.marks ?? [], MOST.grid ** 2, pair).map(String)) };
    }
    case "table": {
      const columns = listOf(given.columns, MOST.columns, text);
      const cell = (item: unknown) => (item === null ? null : text(item));
      const rows = listOf(value, MOST.rows, (row) => listOf(row, MOST.columns, cell));
      need(columns.length && rows.every((row) => row.length === columns.length));
      return { kind, columns, rows, marks: new Set(listOf(given.marks ?? [], MOST.rows, amount)) };
    }
    case "plot": {
      const points = listOf(value, MOST.points, pair);
      need(points.length > 1 && points.some(([n, spent]) => n >= 1 && spent >= 1));
      const rule = listOf(given.rule ?? [], MOST.points, pair);
      return { kind, points, rule, unit: node(given.unit ?? "steps"), ruleName: text(given.rule_name ?? "") };
    }
  }
  return undefined;
}

export function readFigure(json: string): Labelled | undefined {
  try {
    need(json.length <= MOST.json);
    const given = JSON.parse(json);
    const read = drawing(given);
    return read && { ...read, label: text(given.label ?? "") };
  } catch {
    return undefined;
  }
}
