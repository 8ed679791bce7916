// Takes the real JS SDK through what the web app does. The argument is a pairing link for the uid "phone".
import assert from "node:assert/strict";
import { initializeApp } from "@firebase/app";
import { connectAuthEmulator, getAuth, signInWithCustomToken } from "@firebase/auth";
import * as db from "@firebase/database";

const code = JSON.parse(Buffer.from(process.argv[2].split("#pair=")[1], "base64url"));
const app = initializeApp({ apiKey: code.k, databaseURL: code.d });
const auth = getAuth(app);
connectAuthEmulator(auth, code.a, { disableWarnings: true });
db.forceWebSockets();

const phone = db.getDatabase(app);
const at = (path) => db.ref(phone, `${code.r}/${path}`);
const read = async (query) => (await db.get(query)).val();
const seen = (query, wanted) =>
  new Promise((resolve, reject) => db.onValue(query, (shot) => wanted(shot.val()) && resolve(shot.val()), reject));

async function asOwner(method, path, value) {
  const url = new URL(`/${code.r}/${path}.json`, code.d);
  const response = await fetch(url, { method, headers: { Authorization: "Bearer owner" }, body: JSON.stringify(value) });
  assert.ok(response.ok);
}

await seen(db.ref(phone, ".info/connected"), Boolean);
const offset = await seen(db.ref(phone, ".info/serverTimeOffset"), Number.isFinite);

await assert.rejects(read(at("index")), /permission/i);
const { token } = await read(at(`pairings/${code.s}`));
const { user } = await signInWithCustomToken(auth, token);
await db.remove(at(`pairings/${code.s}`));
await user.getIdToken(true);

const request = "requests/01ARZ3NDEKTSV4RRFFQ69G5FAV";
const body = { session: "s", code: "é".repeat(60_000) };
await db.set(at(`${request}/req`), { kind: "run_code", dev: "d", uid: user.uid, created: db.serverTimestamp(), body });
await db.update(at(`${request}/req`), { kind: "draft_save", "body/base": 0 });
const stored = await read(at(`${request}/req`));
assert.deepEqual(stored.body, { ...body, base: 0 });
assert.ok(Math.abs(stored.created - Date.now() - offset) < 30_000);
await assert.rejects(db.set(at(`${request}/result`), "{}"), /permission/i);
const result = seen(at(`${request}/result`), Boolean);
await asOwner("PATCH", "", { [`${request}/result`]: "done", "chat/m1": "a", "chat/m2": "b", "chat/m3": "c" });
assert.equal(await result, "done");

const chat = (...limits) => db.query(at("chat"), db.orderByKey(), ...limits);
assert.deepEqual(await read(chat(db.startAt("m2"))), { m2: "b", m3: "c" });
assert.equal(await read(chat(db.startAfter("m3"))), null);
const added = [];
const cancelled = new Promise((resolve) => db.onChildAdded(chat(db.startAfter("m2")), ({ key }) => void added.push(key), resolve));
const last = seen(chat(db.limitToLast(2)), (value) => "m5" in value);
await seen(chat(db.startAfter("m2")), Boolean);
await asOwner("PUT", "chat/m4", "d");
db.goOffline(phone);
await asOwner("PUT", "chat/m5", "e");
db.goOnline(phone);
assert.deepEqual(await last, { m4: "d", m5: "e" });
await seen(chat(db.startAfter("m2")), (value) => "m5" in value);
assert.deepEqual(added, ["m3", "m4", "m5"]);

const whole = assert.rejects(seen(at("index"), Boolean), /permission/i);
await read(at("heartbeat"));
await asOwner("DELETE", "devices/phone");
assert.match((await cancelled).message, /permission/i);
await whole;

console.log(offset);
process.exit();
