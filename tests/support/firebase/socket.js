// The WebSocket protocol (version 5) that the Firebase JS SDK speaks.
import { randomUUID } from "node:crypto";
import { WebSocketServer } from "ws";
import { Denied, OWNER } from "./database.js";
import { Invalid, parsePath } from "./tree.js";

const sockets = new WebSocketServer({ noServer: true });

export function upgrade(database, request, socket, head) {
  sockets.handleUpgrade(request, socket, head, (peer) => new Connection(database, peer, request.headers.host));
}

/** The Auth emulator's ID tokens are unsigned, so there is no signature to check. */
function identify(credential) {
  if (credential === "owner") return OWNER;
  const token = JSON.parse(Buffer.from(credential.split(".")[1], "base64url"));
  if (!token.sub || token.exp * 1000 < Date.now()) throw new Error("The ID token is expired or has no subject.");
  return { uid: token.sub, provider: token.firebase?.sign_in_provider, token };
}

function parseQuery(wire = {}) {
  if (!Object.keys(wire).length) return undefined;
  if (wire.i !== ".key") throw new Invalid("The stand-in orders by key only.");
  return {
    [wire.sin === false ? "startAfter" : "startAt"]: wire.sp,
    [wire.ein === false ? "endBefore" : "endAt"]: wire.ep,
    [wire.vf === "r" ? "limitToLast" : "limitToFirst"]: wire.l,
  };
}

class Connection {
  #auth = null;
  #listeners = new Map();
  #frames = [];
  #expected = 0;

  constructor(database, peer, host) {
    Object.assign(this, { database, peer });
    peer.on("message", (frame) => this.#receive(String(frame)));
    peer.on("error", () => peer.terminate());
    peer.on("close", () => this.#listeners.forEach((listener) => database.unlisten(listener)));
    this.#send("c", { t: "h", d: { ts: database.now, v: "5", h: host, s: randomUUID() } });
  }

  #send(type, data) {
    this.peer.send(JSON.stringify({ t: type, d: data }));
  }

  /** A long message comes as a count and then that many frames. A count of 0 is a keep-alive. */
  #receive(frame) {
    if (!this.#expected && /^\d{1,6}$/.test(frame)) {
      this.#expected = Number(frame);
      return;
    }
    if (this.#frames.push(frame) < this.#expected) return;
    const { t: type, d: message } = JSON.parse(this.#frames.splice(0).join(""));
    this.#expected = 0;
    if (type === "d") this.#send("d", { r: message.r, b: this.#answer(message.a, message.b) });
    else if (message.t === "p") this.#send("c", { t: "o", d: null });
  }

  #answer(action, body) {
    try {
      return { s: "ok", d: this.#perform(action, body) };
    } catch (error) {
      if (error instanceof Denied) return { s: "permission_denied", d: "Permission denied" };
      return { s: action.endsWith("auth") ? "invalid_token" : "invalid_request", d: error.message };
    }
  }

  #perform(action, { p: where = "", d: data, q: query, t: tag, cred }) {
    const { database } = this;
    const path = parsePath(where);
    switch (action) {
      case "g":
        return database.read(this.#auth, path, parseQuery(query));
      case "p":
      case "m":
        database.commit(this.#auth, database.change(path, data, action === "m"));
        return "";
      case "q":
      case "n": {
        const key = `${tag} ${where}`;
        database.unlisten(this.#listeners.get(key));
        this.#listeners.delete(key);
        if (action === "q") this.#listeners.set(key, this.#listen(path, query, tag));
        return {};
      }
      case "auth":
      case "gauth":
      case "unauth":
        this.#auth = action === "unauth" ? null : identify(cred);
        for (const listener of this.#listeners.values()) listener.auth = this.#auth;
        database.cancelForbidden();
        return {};
      case "s": // the SDK's usage statistics
        return "";
      default:
        throw new Invalid(`The stand-in lacks the action "${action}".`);
    }
  }

  #listen(path, query, tag) {
    const push = (action) => (under, data) =>
      this.#send("d", { a: action, b: { p: [...path, ...under].join("/"), d: data, t: tag } });
    const cancel = () => this.#send("d", { a: "c", b: { p: path.join("/"), q: query && [query] } });
    const listener = { auth: this.#auth, path, query: parseQuery(query), put: push("d"), patch: push("m"), cancel };
    this.database.listen(listener);
    return listener;
  }
}
