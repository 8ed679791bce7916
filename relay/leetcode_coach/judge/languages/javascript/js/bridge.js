// The site's node classes, and calls into the learner's code for harness.py. wire.py has the format.
"use strict";
(() => {
  const { parse, stringify } = JSON;
  const { fault, verbs } = $judge;
  const python = $python;
  const evaluate = eval; // indirect, so it sees the learner's top-level `let`, `const` and `class`

  // Each class's fields, in its constructor's order.
  const FIELDS = {
    ListNode: ["val", "next"],
    TreeNode: ["val", "left", "right"],
    NextTreeNode: ["val", "left", "right", "next"],
    GraphNode: ["val", "neighbors"],
    NaryNode: ["val", "children"],
    RandomListNode: ["val", "next", "random"],
    MultilevelNode: ["val", "prev", "next", "child"],
    QuadNode: ["val", "isLeaf", "topLeft", "topRight", "bottomLeft", "bottomRight"],
    Employee: ["id", "importance", "subordinates"],
  };
  const ALL_FIELDS = new Set(Object.values(FIELDS).flat());
  const LINKS = new Set(["next", "prev", "child", "random", "left", "right", ...FIELDS.QuadNode.slice(2)]);
  const empty = (field) => (field === "val" ? 0 : field === "neighbors" || field === "children" ? [] : null);

  const classes = {};
  for (const [kind, fields] of Object.entries(FIELDS)) {
    classes[kind] = function (...values) {
      for (let n = 0; n < fields.length; n++) this[fields[n]] = values[n] === undefined ? empty(fields[n]) : values[n];
    };
  }
  classes.NestedInteger = class {
    constructor(value) {
      this.val = value ?? [];
    }
    isInteger() {
      return !Array.isArray(this.val);
    }
    getInteger() {
      return this.isInteger() ? this.val : null;
    }
    setInteger(value) {
      this.val = value;
    }
    getList() {
      return this.isInteger() ? null : this.val;
    }
    add(item) {
      if (this.isInteger()) this.val = [];
      this.val.push(item);
    }
  };

  let hasNodes = true;
  let nodes = [null]; // those that Python sent, by number
  let numbers = new Map(); // of every node; those made here count down from -1
  let held = [null]; // functions and objects that Python names by their place here

  function callback(number) {
    return (...values) => {
      const reply = python(number, stringify(values));
      if (reply == null) throw new Error("The call failed."); // Python has the reason, and reports it
      const [result, after] = parse(reply);
      after.forEach((value, n) => Array.isArray(value) && Object.assign(values[n], value));
      return result;
    };
  }

  function revive(value) {
    if (value === null || typeof value !== "object") return value;
    if (Array.isArray(value)) {
      for (let n = 0; n < value.length; n++) if (typeof value[n] === "object") value[n] = revive(value[n]);
      return value;
    }
    if ("$node" in value) return nodes[value.$node];
    if ("$callback" in value) return callback(value.$callback);
    if (!("$methods" in value)) return value;
    return Object.fromEntries(Object.entries(value.$methods).map(([name, each]) => [name, revive(each)]));
  }

  function receive(values, tables) {
    for (const [kind, { $node }] of Object.entries(tables)) {
      for (const number of $node) numbers.set((nodes[number] = Object.create(classes[kind].prototype)), number);
    }
    for (const { $node, ...columns } of Object.values(tables)) {
      const made = $node.map((number) => nodes[number]);
      for (const [name, column] of Object.entries(columns)) {
        if (LINKS.has(name)) for (let n = 0; n < made.length; n++) made[n][name] = nodes[column[n]];
        else for (let n = 0; n < made.length; n++) made[n][name] = revive(column[n]);
      }
    }
    return revive(values);
  }

  // `write` is given a function that copies a value into plain JSON, as it is at that moment.
  function reply(write) {
    const roots = [];
    const reached = new Set();
    const isNode = (value) => hasNodes && typeof value === "object" && "val" in value;

    function reach(node, waiting) {
      let number = numbers.get(node);
      if (number === undefined) numbers.set(node, (number = -numbers.size - 1));
      if (reached.size < reached.add(node).size) waiting.push(node);
      return number;
    }

    function plain(value) {
      if (typeof value === "number") return value - value === 0 ? value : { $float: String(value) };
      if (typeof value === "bigint") return { $big: String(value) };
      if (typeof value === "function" || typeof value === "symbol") return `a ${typeof value}`;
      if (value === null || typeof value !== "object") return value ?? null;
      if (Array.isArray(value)) return value.map(plain);
      if (Symbol.iterator in value) return Array.from(value, plain);
      if (isNode(value)) return { $node: reach(value, roots) };
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item)]));
    }

    // All that a root's links lead to is taken to have the root's fields.
    function table(root) {
      const names = Object.keys(root).filter((name) => ALL_FIELDS.has(name));
      const [members, columns] = [[root], names.map(() => [])];
      for (let n = 0; n < members.length; n++) {
        for (let k = 0; k < names.length; k++) {
          const field = members[n][names[k]];
          if (!LINKS.has(names[k])) columns[k].push(plain(field));
          else columns[k].push(field == null ? 0 : isNode(field) ? reach(field, members) : "?");
        }
      }
      return [members.map((node) => numbers.get(node)), Object.fromEntries(names.map((name, k) => [name, columns[k]]))];
    }

    const [value, tables] = [write(plain), []];
    for (const root of roots) tables.push(table(root)); // `roots` grows meanwhile
    return [value, tables];
  }

  function lookUp(name) {
    return name && evaluate(`typeof ${name} === "function" ? ${name} : null`);
  }

  // What stands in the global scope before the learner's code runs is not theirs.
  let ours = new Set();

  Object.assign(verbs, {
    setUp(kind, withNodes) {
      hasNodes = withNodes;
      const { ListNode, TreeNode, Employee, NestedInteger } = classes;
      Object.assign(globalThis, { ListNode, TreeNode, Employee, NestedInteger });
      if (kind) globalThis.Node = globalThis._Node = classes[kind];
      ours = new Set(Object.getOwnPropertyNames(globalThis).map((name) => globalThis[name]));
    },
    forget() {
      [nodes, numbers, held] = [[null], new Map(), [null]];
      $judge.newInput();
    },
    provide(name, reference) {
      globalThis[name] = revive(reference);
    },
    find(ownerName, name, provided) {
      const [own, owner, factory] = [name, ownerName, "solution"].map(lookUp).map((each) => !ours.has(each) && each);
      let found = own;
      if (!found && typeof owner?.prototype?.[name] === "function") {
        const instance = new owner();
        found = instance[name].bind(instance);
      }
      // The site hands a hidden function to `solution`, which returns the function to call.
      if (!found && factory && provided.length) found = (...values) => factory(...revive(provided))(...values);
      return found ? held.push(found) - 1 : 0;
    },
    construct: (target, values, tables) => [held.push(new held[target](...receive(values, tables))) - 1, []],
    call(target, values, tables) {
      const result = held[target].apply(globalThis, receive(values, tables));
      return reply((plain) => [plain(result)]);
    },
    callAndReadBack(target, values, tables) {
      const given = receive(values, tables);
      return reply((plain) => plain([held[target].apply(globalThis, given), ...given]));
    },
    play(target, calls, tables) {
      const made = held[target];
      function call([method, values]) {
        if (typeof made[method] === "function") return made[method](...values);
        throw fault("no_entry", `I need the class to have a method named \`${method}\`.`);
      }
      return reply((plain) => receive(calls, tables).map((each) => plain(call(each))));
    },
  });
})();
