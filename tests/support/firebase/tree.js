// Paths, keys and queries, as the Realtime Database defines them.
import { createHash } from "node:crypto";

const ILLEGAL = /[.$#[\]/\x00-\x1f\x7f]/;
const MAX_DEPTH = 32;
const MAX_KEY_BYTES = 768;

export class Invalid extends Error {}

export const isBranch = (value) => value !== null && typeof value === "object";
export const isUnder = (path, ancestor) => ancestor.every((key, index) => path[index] === key);

function checkKey(key) {
  if (!key || ILLEGAL.test(key) || Buffer.byteLength(key) > MAX_KEY_BYTES) {
    throw new Invalid(`Invalid data; the key ${JSON.stringify(key)} is not allowed.`);
  }
}

export function parsePath(text) {
  const path = text.split("/").filter(Boolean);
  path.forEach(checkKey);
  return path;
}

/** The value with its server timestamps filled in. Throws for what the database would not take. */
export function resolve(value, depth, now) {
  if (depth > MAX_DEPTH) throw new Invalid("Invalid data; it is nested too deeply.");
  if (!isBranch(value)) return value;
  if (value[".sv"] === "timestamp") return now;
  Object.keys(value).forEach(checkKey);
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, resolve(child, depth + 1, now)]));
}

/** Over REST, integer keys that fill more than half of their range read back as an array. */
export function withArrays(value) {
  if (!isBranch(value)) return value;
  const entries = Object.keys(value).sort(compareKeys).map((key) => [key, withArrays(value[key])]);
  const object = Object.fromEntries(entries);
  const length = Number(entries.at(-1)?.[0]) + 1;
  const isArray = entries.every(([key]) => /^(0|[1-9]\d*)$/.test(key)) && length < 2 * entries.length;
  return isArray ? Array.from({ length }, (_, index) => object[index] ?? null) : object;
}

export function etag(value) {
  return value === null ? "null_etag" : createHash("sha1").update(JSON.stringify(withArrays(value))).digest("base64");
}

/** 32-bit integers come first, by value, and then the rest as text. */
function compareKeys(a, b) {
  const [x, y] = [a, b].map((key) => (/^-?\d+$/.test(key) && Math.abs(key) < 2 ** 31 ? Number(key) : Infinity));
  if (x !== y) return x < y ? -1 : 1;
  return a < b ? -1 : Number(a > b);
}

/** The children that a query ordered by key selects. */
export function select(value, { startAt, startAfter, endAt, endBefore, limitToFirst, limitToLast }) {
  const keys = Object.keys(isBranch(value) ? value : {})
    .filter((key) => startAt === undefined || compareKeys(key, startAt) >= 0)
    .filter((key) => startAfter === undefined || compareKeys(key, startAfter) > 0)
    .filter((key) => endAt === undefined || compareKeys(key, endAt) <= 0)
    .filter((key) => endBefore === undefined || compareKeys(key, endBefore) < 0)
    .sort(compareKeys)
    .slice(limitToLast ? -limitToLast : 0, limitToFirst);
  return keys.length ? Object.fromEntries(keys.map((key) => [key, value[key]])) : null;
}
