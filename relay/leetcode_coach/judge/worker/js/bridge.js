// The site's node classes, and calls into the learner's code on behalf of javascript.py.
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
  let nodes = new Map(); // by number
  let numbers = new Map(); // by node
  let held = [null]; // functions and objects that Python names by their place here

  function remember(number, node) {
    nodes.set(number, node);
    numbers.set(node, number);
  }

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
    if ("$node" in value) return nodes.get(value.$node);
    if ("$callback" in value) return callback(value.$callback);
    if (!("$methods" in value)) return value;
    return Object.fromEntries(Object.entries(value.$methods).map(([name, each]) => [name, revive(each)]));
  }

  function receive(values, table) {
    for (const [number, kind] of table) remember(number, Object.create(classes[kind].prototype));
    for (const [number, , fields] of table) {
      const node = nodes.get(number);
      for (const name of Object.keys(fields)) node[name] = revive(fields[name]);
    }
    return revive(values);
  }

  // Nodes go back as a flat table, so that neither depth nor a cycle matters.
  function reply(result, after, table) {
    const reached = new Set(table.map(([number]) => nodes.get(number)));
    function plain(value) {
      if (typeof value === "number") return Number.isFinite(value) ? value : { $float: String(value) };
      if (typeof value === "bigint") return { $big: String(value) };
      if (typeof value === "function" || typeof value === "symbol") return `a ${typeof value}`;
      if (value === null || typeof value !== "object") return value ?? null;
      if (Symbol.iterator in value) return Array.from(value, plain);
      if (!(numbers.has(value) || (hasNodes && "val" in value))) {
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item)]));
      }
      if (!numbers.has(value)) remember(-nodes.size - 1, value);
      reached.add(value);
      return { $node: numbers.get(value) };
    }
    const sent = [plain(result), plain(after), []];
    for (const node of reached) {
      const fields = {};
      for (const name of Object.keys(node)) if (ALL_FIELDS.has(name)) fields[name] = plain(node[name]);
      sent[2].push([{ $node: numbers.get(node) }, fields]);
    }
    return sent;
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
      [nodes, numbers, held] = [new Map(), new Map(), [null]];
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
    construct(target, _method, values, table) {
      return [held.push(new held[target](...receive(values, table))) - 1, [], []];
    },
    call(target, method, values, table, changes) {
      const [callee, given] = [held[target], receive(values, table)];
      if (method && typeof callee[method] !== "function") {
        throw fault("no_entry", `I need the class to have a method named \`${method}\`.`);
      }
      return reply(method ? callee[method](...given) : callee(...given), changes ? given : [], table);
    },
  });
})();
