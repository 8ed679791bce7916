// Firebase on loopback, driven by ../cloud.py. Takes its settings as one JSON argument, prints its URLs as
// one JSON line, and exits when its input closes.
import "./guard.js";
import { json } from "node:stream/consumers";
import { auth } from "./auth.js";
import { Database, OWNER } from "./database.js";
import { hosting } from "./hosting.js";
import { reply, serve } from "./http.js";
import { Tokens } from "./oauth.js";
import { Rest } from "./rest.js";
import { upgrade } from "./socket.js";
import { Traffic } from "./traffic.js";
import { parsePath, withArrays } from "./tree.js";

const settings = JSON.parse(process.argv[2]);
const database = new Database(settings.rules);
const tokens = new Tokens(settings.public_key);
const traffic = new Traffic();

const first = await serve((request, response) => rest.handle(request, response));
const second = await serve((request, response) => rest.handle(request, response));
const rest = new Rest(database, tokens, second.url);
[first, second].forEach((server) => traffic.watch(server));
first.on("upgrade", (...args) => upgrade(database, ...args));

const commands = {
  get: ({ path }) => withArrays(database.read(OWNER, parsePath(path))),
  put: ({ path, value }) => database.commit(OWNER, database.change(parsePath(path), value)),
  may_read: ({ auth, path }) => database.mayRead(auth, parsePath(path)),
  may_write: ({ auth, path, value, merge }) => database.mayWrite(auth, database.change(parsePath(path), value, merge)),
  fault: ({ name, options }) => rest.fault(name, options),
  heal: () => rest.heal(),
  keep_alive: ({ ms }) => (rest.keepAlive = ms),
  now: () => database.now,
  skew({ ms }) {
    database.skew += ms;
    database.cancelForbidden();
  },
  traffic: () => ({ ...traffic.totals(), ...rest.counts, streams: rest.streams.size, tokens_issued: tokens.issued }),
};

const control = await serve(async (request, response) =>
  reply(response, 200, commands[request.url.slice(1)](await json(request)) ?? null),
);
const oauth = await serve((request, response) => tokens.handle(request, response));
const accounts = await serve(auth(settings.project));
const app = await serve(hosting(settings.public, settings.headers, [first.url.replace("http", "ws"), accounts.url]));

console.log(JSON.stringify({ control: control.url, database: first.url, oauth: oauth.url, auth: accounts.url, app: app.url }));
process.stdin.on("end", () => process.exit()).resume();
