// The queues and heaps that the site offers, after the interface of the datastructures-js packages.
//
// The site moved from version 5 of the priority queue to version 6, and published code uses both. In 5,
// MinPriorityQueue and MaxPriorityQueue take {priority} or {compare}, or a priority with each element, and without
// {compare} give back {priority, element}. In 6 they take a function or nothing, and give back the element.
// An empty constructor suits both, so `$readsEntries` tells whether the code mentions such an entry's fields.
"use strict";
(() => {
  class Heap {
    #items = [];
    #compare;

    constructor(compare, values) {
      if (typeof compare !== "function") throw new Error("A heap or priority queue needs a compare function.");
      this.#compare = compare;
      for (const value of values ?? []) this.insert(value);
    }
    static fromArray(values, compare) {
      return new this(compare, values);
    }
    static heapify(values, compare) {
      return new this(compare, values);
    }
    // Only `> 0` is asked of a comparison, so one that returns a boolean, or never 0, works as on the site.
    insert(value) {
      const items = this.#items;
      let at = items.length;
      for (; at > 0 && this.#compare(items[(at - 1) >> 1], value) > 0; at = (at - 1) >> 1) {
        items[at] = items[(at - 1) >> 1];
      }
      items[at] = value;
      return this;
    }
    extractRoot() {
      const items = this.#items;
      if (items.length <= 1) return items.pop() ?? null;
      const [root, last] = [items[0], items.pop()];
      let at = 0;
      for (let child = 1; child < items.length; child = 2 * at + 1) {
        if (child + 1 < items.length && this.#compare(items[child], items[child + 1]) > 0) child++;
        if (!(this.#compare(last, items[child]) > 0)) break;
        items[at] = items[child];
        at = child;
      }
      items[at] = last;
      return root;
    }
    root() {
      return this.#items[0] ?? null;
    }
    leaf() {
      return this.#items.reduce((a, b) => (this.#compare(b, a) > 0 ? b : a), this.root());
    }
    size() {
      return this.#items.length;
    }
    isEmpty() {
      return this.#items.length === 0;
    }
    clear() {
      this.#items = [];
    }
    toArray() {
      const copy = new Heap(this.#compare, this.#items);
      return this.#items.map(() => copy.extractRoot());
    }
    contains(test) {
      return this.#items.some((item) => test(item));
    }
    remove(test) {
      const all = Heap.prototype.toArray.call(this);
      const gone = all.map((item) => test(item));
      this.#items = all.filter((_, n) => !gone[n]); // a sorted array is a heap
      return all.filter((_, n) => gone[n]);
    }
    [Symbol.iterator]() {
      return { next: () => ({ done: this.isEmpty(), value: this.extractRoot() }) }; // it drains, as the original does
    }
  }

  function alias(target, names) {
    for (const [name, others] of Object.entries(names)) {
      for (const other of others.split(" ")) target.prototype[other] = target.prototype[name];
    }
  }
  alias(Heap, { insert: "push enqueue", extractRoot: "pop dequeue", root: "top front", leaf: "back" });

  class PriorityQueue extends Heap {
    constructor(compare, values) {
      super(compare?.compare ?? compare, values);
    }
  }

  class Entry {
    constructor(priority, element) {
      this.priority = priority;
      this.element = element;
    }
  }

  function ordered(sign, isQueue) {
    const by = (key) => (a, b) => {
      const [x, y] = [key(a), key(b)];
      return x < y ? -sign : x > y ? sign : 0;
    };
    class Ordered extends Heap {
      #priority;

      constructor(options, values) {
        if (Array.isArray(options)) [options, values] = [undefined, options];
        const key = typeof options === "function" ? options : (value) => value;
        super(options?.compare ?? by((item) => (item instanceof Entry ? item.priority : key(item))));
        const old = isQueue && $readsEntries && options === undefined;
        this.#priority = options?.priority ?? (old ? key : undefined);
        for (const value of values ?? []) this.insert(value);
      }
      insert(value, priority) {
        const rank = priority ?? this.#priority?.(value);
        return super.insert(rank === undefined ? value : new Entry(rank, value));
      }
    }
    alias(Ordered, { insert: "push enqueue" });
    return Ordered;
  }

  class Deque {
    #items = new Map();
    #first = 0;

    constructor(values) {
      for (const value of values ?? []) this.pushBack(value);
    }
    static fromArray(values) {
      return new this(values);
    }
    #take(at) {
      const value = this.#items.get(at) ?? null;
      this.#items.delete(at);
      return value;
    }
    pushBack(value) {
      this.#items.set(this.#first + this.#items.size, value);
      return this;
    }
    pushFront(value) {
      this.#items.set(--this.#first, value);
      return this;
    }
    popFront() {
      return this.isEmpty() ? null : this.#take(this.#first++);
    }
    popBack() {
      return this.#take(this.#first + this.#items.size - 1);
    }
    front() {
      return this.#items.get(this.#first) ?? null;
    }
    back() {
      return this.#items.get(this.#first + this.#items.size - 1) ?? null;
    }
    size() {
      return this.#items.size;
    }
    isEmpty() {
      return this.#items.size === 0;
    }
    clear() {
      this.#items.clear();
    }
    toArray() {
      return Array.from({ length: this.size() }, (_, n) => this.#items.get(this.#first + n));
    }
    clone() {
      return new this.constructor(this.toArray());
    }
  }

  class Queue extends Deque {}
  alias(Queue, { pushBack: "enqueue push", popFront: "dequeue pop" });
  class Stack extends Deque {}
  alias(Stack, { pushBack: "push", popBack: "pop", back: "peek" });

  const offered = {
    Heap,
    MinHeap: ordered(1, false),
    MaxHeap: ordered(-1, false),
    PriorityQueue,
    MinPriorityQueue: ordered(1, true),
    MaxPriorityQueue: ordered(-1, true),
    Queue,
    Deque,
    Stack,
  };
  $judge.modules["@datastructures-js"] = offered;
  Object.assign(globalThis, offered);
})();
