// The data, the rules and the listeners that both wires share. targaryen stores and judges.
import { isDeepStrictEqual } from "node:util";
import targaryen from "targaryen";
import { Invalid, isBranch, isUnder, parsePath, resolve, select } from "./tree.js";

/** Stands in place of an `auth` value for a caller whom the rules do not bind. */
export const OWNER = Symbol("owner");

export class Denied extends Error {}

export class Database {
  skew = 0;
  #root = targaryen.store(null);
  #listeners = new Set();
  #ruleset;

  constructor(rules) {
    this.setRules(rules);
  }

  get now() {
    return Date.now() + this.skew;
  }

  setRules(rules) {
    this.#ruleset = targaryen.ruleset(rules);
    this.rules = rules;
    this.cancelForbidden();
  }

  mayRead(auth, path) {
    return auth === OWNER || this.#as(auth).read(path.join("/"), { now: this.now }).allowed;
  }

  mayWrite(auth, { writes }) {
    const patch = Object.fromEntries(writes.map(({ path, value }) => [path.join("/"), value]));
    return auth === OWNER || this.#as(auth).update("/", patch, { now: this.now }).allowed;
  }

  read(auth, path, query) {
    if (!this.mayRead(auth, path)) throw new Denied();
    const value = this.#root.$child(path.join("/")).$value();
    return query ? select(value, query) : value;
  }

  /** Describes a change, for `mayWrite` or `commit`: a value for `base`, or with `merge` paths under it. */
  change(base, data, merge = false) {
    if (merge && !isBranch(data)) throw new Invalid("Invalid data; an update must be an object.");
    const now = this.now;
    const writes = (merge ? Object.entries(data) : [["", data]]).map(([key, value]) => {
      const path = [...base, ...parsePath(key)];
      if (merge && path.length === base.length) throw new Invalid("Invalid data; an update has an empty path.");
      return { path, value: resolve(value, path.length, now) };
    });
    if (writes.some((a) => writes.some((b) => a !== b && isUnder(a.path, b.path)))) {
      throw new Invalid("Invalid data; one path of an update is the ancestor of another.");
    }
    return { base, merge, writes };
  }

  commit(auth, change) {
    if (!this.mayWrite(auth, change)) throw new Denied();
    const before = this.#root;
    this.#root = change.writes.reduce((root, { path, value }) => {
      const [key, node] = [path.join("/"), targaryen.store(value)];
      // targaryen would delete a leaf when asked to delete something beneath it.
      return node.$isNull() && root.$child(key).$isNull() ? root : root.$set(key, node);
    }, before);
    this.cancelForbidden();
    for (const listener of this.#listeners) this.#notify(listener, before, change);
  }

  /** A listener is `{auth, path, query, put(path, value), patch(path, values), cancel()}`; paths are relative. */
  listen(listener) {
    listener.put([], this.read(listener.auth, listener.path, listener.query));
    this.#listeners.add(listener);
  }

  unlisten(listener) {
    this.#listeners.delete(listener);
  }

  cancelForbidden() {
    for (const listener of this.#listeners) {
      if (this.mayRead(listener.auth, listener.path)) continue;
      this.unlisten(listener);
      listener.cancel();
    }
  }

  #as(auth) {
    return targaryen.database(this.#ruleset, this.#root, this.now).as(auth);
  }

  /** Sends only what changed, as the real database does, so that byte counts mean something. */
  #notify(listener, before, { base, merge, writes }) {
    const { path, query } = listener;
    const nodes = [before, this.#root].map((root) => root.$child(path.join("/")));
    if (nodes[0] === nodes[1]) return;
    const [old, current] = nodes.map((node) => (query ? select(node.$value(), query) : node.$value()));
    if (isDeepStrictEqual(old, current)) return;
    if (query) {
      const keys = Object.keys({ ...old, ...current }).filter((key) => !isDeepStrictEqual(old?.[key], current?.[key]));
      return listener.patch([], Object.fromEntries(keys.map((key) => [key, current?.[key] ?? null])));
    }
    if (writes.some((write) => isUnder(path, write.path))) return listener.put([], current);
    if (!merge) return listener.put(base.slice(path.length), this.read(OWNER, base));
    const depth = Math.max(base.length, path.length);
    const values = writes
      .filter((write) => isUnder(write.path, path))
      .map((write) => [write.path.slice(depth).join("/"), this.read(OWNER, write.path)]);
    listener.patch(base.slice(path.length), Object.fromEntries(values));
  }
}
