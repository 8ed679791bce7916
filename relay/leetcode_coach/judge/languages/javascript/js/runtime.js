// What Node has and QuickJS lacks, for every kind of problem. engine.py calls in through `$judge`.
"use strict";
(() => {
  const { parse, stringify } = JSON;
  const limit = $printLimit;
  let printed = [];
  let left = limit;

  // The name tells the engine which kind of fault it is.
  const fault = (word, message) => Object.assign(new Error(message), { name: `$${word}` });

  function count(text) {
    left -= text.length;
    if (left < 0) throw fault("output", "It printed too much. Take the prints out of your loops.");
    return text;
  }

  function inspect(value, depth) {
    if (typeof value === "string") return depth ? `'${value}'` : value;
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "function") return `[Function: ${value.name || "anonymous"}]`;
    if (value === null || typeof value !== "object" || value instanceof Error) return String(value);
    if (depth > 3) return Array.isArray(value) ? "[Array]" : "[Object]";
    const inner = (item) => inspect(item, depth + 1);
    const wrap = (open, items, close) => (items.length ? `${open} ${items.join(", ")} ${close}` : open + close);
    if (value instanceof Map) return wrap("Map {", [...value].map((pair) => pair.map(inner).join(" => ")), "}");
    if (value instanceof Set) return wrap("Set {", [...value].map(inner), "}");
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return wrap("[", Array.from(value, inner), "]");
    return wrap("{", Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`), "}");
  }

  function format(first, ...rest) {
    if (arguments.length === 0) return "\n";
    const fills = typeof first === "string" && rest.length > 0;
    const head = fills ? first.replace(/%[sdif]/g, (mark) => (rest.length ? String(rest.shift()) : mark)) : first;
    return `${[head, ...rest].map((value) => inspect(value, 0)).join(" ")}\n`;
  }

  function log(...values) {
    const text = count(format(...values));
    if (limit - left - text.length < 4096) printed.push(text); // only the start is ever shown
  }

  function clone(value, seen = new Map()) {
    if (value === null || typeof value !== "object") return value;
    if (seen.has(value)) return seen.get(value);
    if (ArrayBuffer.isView(value)) return value.slice();
    if (value instanceof Set) return new Set([...value].map((item) => clone(item, seen)));
    if (value instanceof Map) return new Map([...value].map((pair) => clone(pair, seen)));
    const copy = Array.isArray(value) ? new Array(value.length) : Object.create(Object.getPrototypeOf(value));
    seen.set(value, copy);
    for (const key of Object.keys(value)) copy[key] = clone(value[key], seen);
    return copy;
  }

  // QuickJS compares code points. Node's collation compares letters first, and then puts lower case before upper.
  const order = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
  String.prototype.localeCompare = function (other, _locales, options) {
    const key = (text) => {
      const lower = String(text).toLowerCase();
      return options?.numeric ? lower.replace(/\d+/g, (digits) => digits.padStart(40, "0")) : lower;
    };
    return order(key(this), key(other)) || order(String(other), String(this));
  };

  const judge = {
    verbs: {},
    modules: {},
    fault,
    count,
    format,
    clone,
    max: (values) => values.reduce((a, b) => Math.max(a, b), -Infinity),
    min: (values) => values.reduce((a, b) => Math.min(a, b), Infinity),
    entry: (verb, request) => stringify(judge.verbs[verb](...parse(request)) ?? null),
    takePrinted() {
      const text = printed.join("").toWellFormed();
      printed = [];
      return text;
    },
    newInput() {
      left = limit;
    },
  };
  Object.defineProperty(globalThis, "$judge", { value: judge });

  Object.assign(globalThis, {
    global: globalThis,
    console: { log, info: log, warn: log, error: log, debug: log, table: log, dir: log, time() {}, timeEnd() {} },
    structuredClone: (value) => clone(value),
    module: { exports: {} },
    exports: {},
    require(name) {
      const found = judge.modules[name.replace(/^node:|(?<=^@datastructures-js)\/.*/, "")];
      if (!found) throw fault("unsupported", `${name} is not available here, so the code could not be run.`);
      return found;
    },
  });
})();
