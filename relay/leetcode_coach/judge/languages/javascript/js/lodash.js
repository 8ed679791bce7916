// The lodash helpers that solutions commonly use. Any other makes a run unjudged, never wrong.
"use strict";
(() => {
  const isObject = (value) => value !== null && typeof value === "object";
  const isList = (value) => typeof value === "string" || Array.isArray(value) || ArrayBuffer.isView(value);
  const items = (from) => (from == null ? [] : isList(from) ? Array.from(from) : Object.values(from));
  const pairs = (from) => (isList(from) ? Array.from(from, (value, n) => [n, value]) : Object.entries(from ?? {}));
  const order = (a, b) => (a < b ? -1 : a > b ? 1 : 0);

  function get(from, path, otherwise) {
    const steps = Array.isArray(path) ? path : String(path).match(/[^.[\]]+/g);
    const found = steps.reduce((value, step) => value?.[step], from);
    return found === undefined ? otherwise : found;
  }

  function by(how) {
    if (typeof how === "function") return how;
    if (how == null) return (value) => value;
    if (Array.isArray(how)) return (value) => isEqual(get(value, how[0]), how[1]);
    if (isObject(how)) return (value) => Object.keys(how).every((key) => isEqual(value?.[key], how[key]));
    return (value) => get(value, how);
  }

  function isEqual(a, b) {
    if (!isObject(a) || !isObject(b)) return a === b || Object.is(a, b);
    if (a.constructor !== b.constructor || a.size !== b.size || a.length !== b.length) return false;
    if (a instanceof Set || a instanceof Map) return [...a].every((x) => [...b].some((y) => isEqual(x, y)));
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key) => key in b && isEqual(a[key], b[key]));
  }

  function best(sign, from, how) {
    const key = by(how);
    const usable = items(from).filter((value) => key(value) != null && !Number.isNaN(key(value)));
    return usable.reduce((a, b) => (order(key(b), key(a)) === sign ? b : a), usable[0]);
  }

  function orderBy(from, hows, ways) {
    const keys = [hows ?? []].flat().map(by);
    if (!keys.length) keys.push(by());
    const signs = keys.map((_, n) => ([ways].flat()[n] === "desc" ? -1 : 1));
    const compare = (a, b) => keys.reduce((found, key, n) => found || signs[n] * order(key(a), key(b)), 0);
    return items(from).sort(compare);
  }

  function bisect(pastEqual, sorted, value, how) {
    const key = by(how);
    const wanted = key(value);
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const found = key(sorted[middle]);
      if (found < wanted || (pastEqual && found === wanted)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  function range(start, end, step) {
    if (end === undefined) [start, end] = [0, start];
    step ??= start < end ? 1 : -1;
    return Array.from({ length: Math.max(Math.ceil((end - start) / (step || 1)), 0) }, (_, n) => start + n * step);
  }

  function uniqBy(from, how) {
    const [key, seen] = [by(how), new Set()];
    return items(from).filter((value) => !seen.has(key(value)) && seen.add(key(value)));
  }

  function memoize(work, resolve) {
    const cache = new Map();
    function remembering(...values) {
      const key = resolve ? resolve.apply(this, values) : values[0];
      if (!cache.has(key)) cache.set(key, work.apply(this, values));
      return cache.get(key);
    }
    return Object.assign(remembering, { cache });
  }

  const each = (method) => (from, how) => {
    const work = by(how);
    return pairs(from)[method](([key, value]) => work(value, key, from));
  };
  const within = (values) => Set.prototype.has.bind(new Set(values));
  const fromPairs = Object.fromEntries;

  const helpers = {
    get,
    isEqual,
    orderBy,
    range,
    uniqBy,
    memoize,
    fromPairs,
    identity: (value) => value,
    add: (a, b) => a + b,
    sum: (from) => helpers.sumBy(from),
    sumBy: (from, how) => (from?.length ? items(from).map((value) => by(how)(value)).reduce(helpers.add) : 0),
    mean: (from) => helpers.sum(from) / from.length,
    max: (from) => best(1, from),
    min: (from) => best(-1, from),
    maxBy: (from, how) => best(1, from, how),
    minBy: (from, how) => best(-1, from, how),
    clamp: (value, low, high) => (high === undefined ? Math.min(value, low) : Math.max(low, Math.min(value, high))),
    inRange: (value, start, end = 0) => Math.min(start, end) <= value && value < Math.max(start, end),
    random: (low = 1, high = 0) => Math.min(low, high) + Math.floor(Math.random() * (Math.abs(high - low) + 1)),
    sample: (from) => helpers.shuffle(from)[0],
    shuffle: (from) => orderBy(items(from).map((value) => [Math.random(), value]), 0).map((pair) => pair[1]),
    times: (count, make) => range(Math.max(count, 0)).map((n) => by(make)(n)),
    sortBy: (from, ...hows) => orderBy(from, hows.flat()),
    sortedIndex: (sorted, value) => bisect(false, sorted, value),
    sortedLastIndex: (sorted, value) => bisect(true, sorted, value),
    sortedIndexBy: (sorted, value, how) => bisect(false, sorted, value, how),
    sortedLastIndexBy: (sorted, value, how) => bisect(true, sorted, value, how),
    sortedIndexOf: (sorted, value) => [bisect(false, sorted, value), -1].find((n) => n < 0 || sorted[n] === value),
    groupBy: (from, how) => ({ ...Object.groupBy(items(from), (value) => by(how)(value)) }),
    countBy: (from, how) => helpers.mapValues(helpers.groupBy(from, how), "length"),
    keyBy: (from, how) => fromPairs(items(from).map((value) => [by(how)(value), value])),
    partition: (from, how) => [helpers.filter(from, how), helpers.reject(from, how)],
    uniq: (from) => [...new Set(from)],
    sortedUniq: (from) => [...new Set(from)],
    uniqWith: (from, same) => from.filter((value, n) => from.findIndex((other) => same(value, other)) === n),
    union: (...lists) => helpers.uniq(lists.flat()),
    intersection: (first, ...rest) => rest.reduce((kept, list) => kept.filter(within(list)), helpers.uniq(first)),
    difference: (first, ...rest) => helpers.reject(first, within(rest.flat())),
    without: (first, ...values) => helpers.reject(first, within(values)),
    compact: (from) => items(from).filter(Boolean),
    chunk: (from, size = 1) => range(0, size < 1 ? 0 : from.length, size).map((n) => items(from.slice(n, n + size))),
    zip: (...lists) => range(Math.max(0, ...lists.map((list) => list.length))).map((n) => lists.map((list) => list[n])),
    unzip: (lists) => helpers.zip(...lists),
    zipObject: (keys, values) => fromPairs(keys.map((key, n) => [key, values[n]])),
    flatten: (from) => items(from).flat(),
    flattenDeep: (from) => items(from).flat(Infinity),
    flatMap: each("flatMap"),
    first: (from) => from?.[0],
    head: (from) => from?.[0],
    last: (from) => from?.[from.length - 1],
    nth: (from, n = 0) => from.at(n),
    take: (from, count = 1) => items(from).slice(0, Math.max(count, 0)),
    takeRight: (from, count = 1) => items(from).slice(Math.max(from.length - count, 0)),
    drop: (from, count = 1) => items(from).slice(Math.max(count, 0)),
    reverse: (from) => from.reverse(),
    fill: (from, ...how) => from.fill(...how),
    includes: (from, value) => (typeof from === "string" ? from : items(from)).includes(value),
    map: each("map"),
    some: each("some"),
    every: each("every"),
    findIndex: each("findIndex"),
    findLastIndex: each("findLastIndex"),
    find: (from, how) => each("find")(from, how)?.[1],
    filter: (from, how) => each("filter")(from, how).map((pair) => pair[1]),
    reject: (from, how) => helpers.filter(from, (...values) => !by(how)(...values)),
    forEach: (from, work) => (each("every")(from, (...values) => work(...values) !== false), from),
    reduce(from, work, ...start) {
      const all = pairs(from);
      const first = start.length ? start[0] : all.shift()?.[1];
      return all.reduce((total, [key, value]) => work(total, value, key, from), first);
    },
    size: (from) => (from instanceof Map || from instanceof Set ? from.size : items(from).length),
    isEmpty: (from) => helpers.size(from) === 0,
    keys: (from) => Object.keys(from ?? {}),
    values: items,
    toPairs: (from) => (from instanceof Map ? [...from] : Object.entries(from ?? {})),
    mapValues: (from, how) => fromPairs(pairs(from).map(([key, value]) => [key, by(how)(value, key, from)])),
    clone(from) {
      if (from instanceof Map || from instanceof Set) return new from.constructor(from);
      return isList(from) ? from.slice() : isObject(from) ? { ...from } : from;
    },
    cloneDeep: (from) => $judge.clone(from),
    isArray: Array.isArray,
    isNil: (value) => value == null,
  };

  const lacking = (what) => $judge.fault("unsupported", `lodash's ${what} is not available here.`);
  const chaining = () => {
    throw lacking("chaining");
  };
  $judge.modules.lodash = globalThis._ = new Proxy(chaining, {
    get(_, name) {
      if (typeof name === "string" && !(name in helpers)) throw lacking(name);
      return helpers[name];
    },
  });
})();
