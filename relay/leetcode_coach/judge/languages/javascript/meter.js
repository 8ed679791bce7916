// Counts steps for meter.py: `$step` is called from the rewritten code, and built-ins add their own work.
"use strict";
(() => {
  let steps = 0;
  let most = Infinity;

  function add(more = 1) {
    steps += more;
    if (steps > most) {
      steps = 0; // the bridge, too, calls built-ins
      throw $judge.fault("spent", "The allowance of steps is used up.");
    }
  }

  // `price` is given the receiver's length before the call, the result and the arguments.
  function priced(owner, names, price) {
    for (const name of names.split(" ")) {
      const plain = owner[name];
      owner[name] = function (...values) {
        const length = this?.length;
        const result = Reflect.apply(plain, this, values);
        add(price(length, result, values) || 0);
        return result;
      };
    }
  }

  const start = (length, from = 0) => (from < 0 ? Math.max(0, length + from) : Math.min(from, length));
  const searched = (length, place, values) => (place < 0 ? length : place + 1) - start(length, values[1]);

  for (const owner of [Array.prototype, String.prototype]) {
    priced(owner, "indexOf", searched);
    priced(owner, "includes", (length, found, values) => (found ? 1 : searched(length, -1, values)));
    priced(owner, "lastIndexOf", (length, place, values) => (values.length > 1 ? 1 : length - place));
  }
  priced(Array.prototype, "shift unshift sort toSorted reverse toReversed join", (length) => length);
  priced(Array.prototype, "slice concat flat", (_, result) => result.length);
  priced(Array.prototype, "splice", (length, _, values) => length - start(length, values[0]));
  priced(Array.prototype, "fill", (length, _, values) => (values.length > 1 ? 1 : length));
  priced(String.prototype, "split", (length) => length);
  priced(Object, "keys values entries", (_, result) => result.length);
  // These serve `for ... of`, spreading, `new Set(items)` and `Array.from`.
  for (const items of [[], "", new Set(), new Map()]) {
    priced(Object.getPrototypeOf(items[Symbol.iterator]()), "next", () => 1);
  }
  for (const name of "forEach map filter reduce some every find findIndex findLast findLastIndex flatMap".split(" ")) {
    const plain = Array.prototype[name];
    Array.prototype[name] = function (...values) {
      const visit = values[0];
      values[0] = function () {
        add();
        return Reflect.apply(visit, this, arguments);
      };
      return Reflect.apply(plain, this, values);
    };
  }

  globalThis.$step = add;
  $judge.verbs.steps = (allowed) => {
    const taken = steps;
    steps = 0;
    most = allowed;
    return taken;
  };
})();
