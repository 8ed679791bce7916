// The database's REST interface, with its event streams and the faults that tests ask for.
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { Denied, OWNER } from "./database.js";
import { reply } from "./http.js";
import { etag, Invalid, isBranch, parsePath, withArrays } from "./tree.js";

const BOUNDS = ["startAt", "startAfter", "endAt", "endBefore", "limitToFirst", "limitToLast"];
const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v)]));

function parseJson(source) {
  try {
    return JSON.parse(source);
  } catch {
    throw new Invalid("Invalid data; couldn't parse JSON object, array, or value.");
  }
}

function parseQuery(params) {
  const given = BOUNDS.filter((name) => params.has(name));
  if (!given.length && !params.has("orderBy")) return undefined;
  if (params.get("orderBy") !== '"$key"') throw new Invalid("The stand-in orders by key only.");
  if (params.has("shallow")) throw new Invalid("Mixing 'shallow' and querying parameters is not supported");
  return Object.fromEntries(given.map((name) => [name, parseJson(params.get(name))]));
}

export class Rest {
  keepAlive = 30_000;
  counts = { written: 0, streams_opened: 0, slowed: 0 };
  streams = new Set();
  #faults = new Map();
  #hung = new Set();
  #held = [];

  constructor(database, tokens, secondUrl) {
    Object.assign(this, { database, tokens, secondUrl });
  }

  fault(name, options) {
    const drop = () => [...this.streams, ...this.#hung].forEach((open) => open.destroy());
    const each = (act) => () => this.streams.forEach(act);
    const effect = {
      error: drop,
      hang: each((stream) => stream.silence()),
      redirect() {},
      lose_reply() {},
      slow_puts() {},
      hold() {},
      land: () => this.#held.splice(0).forEach((commit) => commit()),
      drop,
      cancel: each((stream) => stream.cancel()),
      expire: () => {
        this.tokens.expire();
        this.streams.forEach((stream) => stream.finish("auth_revoked", "credential is no longer valid"));
      },
    }[name];
    if (!effect) throw new Error(`No fault is called ${name}.`);
    this.#faults.set(name, options);
    effect();
  }

  heal() {
    this.#faults.clear();
  }

  async handle(request, response) {
    const body = await text(request);
    if (this.#faults.has("slow_puts") && request.method === "PUT") {
      await pause(this.#faults.get("slow_puts").ms);
      this.counts.slowed += 1;
    }
    if (this.#faults.has("hang")) {
      this.#hung.add(response);
      return response.on("close", () => this.#hung.delete(response));
    }
    if (this.#faults.has("error")) {
      return reply(response, this.#faults.get("error").status ?? 503, { error: "The database is unavailable." });
    }
    try {
      this.#serve(request, response, body);
    } catch (error) {
      if (error instanceof Denied) reply(response, 401, { error: error.message || "Permission denied" });
      else if (error instanceof Invalid || error instanceof URIError) reply(response, 400, { error: error.message });
      else throw error;
    }
  }

  #identify(headers, params) {
    const token = headers.authorization?.replace(/^Bearer /, "") ?? params.get("access_token");
    const override = params.get("auth_variable_override");
    if (token === null && override === null) return null;
    if (!this.tokens.accepts(token)) throw new Denied("Unauthorized request.");
    return override === null ? OWNER : parseJson(override);
  }

  #serve(request, response, body) {
    const { method, headers } = request;
    const { pathname, searchParams: params } = new URL(`http://database${request.url}`);
    if (!pathname.endsWith(".json")) return reply(response, 404, { error: "Append .json to the path." });
    const auth = this.#identify(headers, params);
    if (pathname === "/.settings/rules.json") return this.#rules(auth, method, body, response);
    const path = parsePath(decodeURIComponent(pathname.slice(0, -".json".length)));
    const answer = (status, value, stored = value) => {
      const tagged = headers["x-firebase-etag"] === "true" || headers["if-match"] || headers["if-none-match"];
      if (tagged) response.setHeader("ETag", etag(stored));
      if (status === 200 && params.get("print") === "silent") return response.writeHead(204).end();
      reply(response, status, value);
    };

    if (method === "GET") {
      const query = parseQuery(params);
      if (headers.accept?.includes("text/event-stream")) return this.#stream(request, response, { auth, path, query });
      const value = this.database.read(auth, path, query);
      if (headers["if-none-match"] === etag(value)) return response.writeHead(304).end();
      const shallow = params.get("shallow") === "true" && isBranch(value);
      return answer(200, shallow ? mapValues(value, () => true) : withArrays(value), value);
    }

    if (!["PUT", "PATCH", "DELETE"].includes(method)) return reply(response, 405, { error: "Method not allowed." });
    const change = this.database.change(path, method === "DELETE" ? null : parseJson(body), method === "PATCH");
    if (headers["if-match"]) {
      if (method === "PATCH") throw new Invalid("if-match is not supported with PATCH.");
      const current = this.database.read(auth, path);
      if (headers["if-match"] !== etag(current)) return answer(412, withArrays(current), current);
    }
    if (method === "PATCH" && this.#faults.delete("hold")) {
      this.#held.push(() => this.database.commit(auth, change));
      return response.destroy();
    }
    this.database.commit(auth, change);
    this.counts.written += Buffer.byteLength(body);
    if (this.#faults.delete("lose_reply")) return response.destroy();
    const echo = change.writes.map((write) => [
      write.path.slice(path.length).join("/"),
      withArrays(this.database.read(OWNER, write.path)),
    ]);
    answer(200, change.merge ? Object.fromEntries(echo) : echo[0][1]);
  }

  #rules(auth, method, body, response) {
    if (auth !== OWNER) throw new Denied();
    if (method === "GET") return reply(response, 200, this.database.rules);
    try {
      this.database.setRules(JSON.parse(body));
    } catch (error) {
      throw new Invalid(error.message);
    }
    reply(response, 200, { status: "ok" });
  }

  #stream(request, response, target) {
    const redirect = this.#faults.get("redirect");
    if (redirect && `http://${request.headers.host}` !== this.secondUrl) {
      return response.writeHead(307, { Location: redirect.to ?? this.secondUrl + request.url }).end();
    }
    if (!this.database.mayRead(target.auth, target.path)) throw new Denied();
    response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-cache" });
    let silent = false;
    const send = (event, data) => silent || response.write(`event: ${event}\ndata: ${data}\n\n`);
    const update = (event, path, data) => send(event, JSON.stringify({ path: `/${path.join("/")}`, data }));
    const stream = {
      ...target,
      put: (path, value) => update("put", path, withArrays(value)),
      patch: (path, values) => update("patch", path, mapValues(values, withArrays)),
      cancel: () => stream.finish("cancel", "null"),
      silence: () => (silent = true),
      destroy: () => response.destroy(),
      finish(event, data) {
        if (silent) return;
        send(event, data);
        silent = true;
        response.end();
      },
    };
    this.database.listen(stream);
    this.streams.add(stream);
    this.counts.streams_opened += 1;
    const timer = setInterval(() => send("keep-alive", "null"), this.keepAlive);
    response.on("close", () => {
      clearInterval(timer);
      this.streams.delete(stream);
      this.database.unlisten(stream);
    });
  }
}
