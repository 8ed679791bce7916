/** Keeps one whole build, editor included, so that the app opens with no network. It never touches data. */

import { notify, openApp, warnOfLapse } from "./notifications";

declare const self: ServiceWorkerGlobalScope;
/** Written in by vite.config.ts. */
declare const BUILD: { version: string; files: string[] };

const PREFIX = "coach-";
const CACHE = PREFIX + BUILD.version;
const CACHED_PATHS = new Set(BUILD.files.map((file) => new URL(file, self.location.href).pathname));

async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// An open page may still need the old build's chunks, so a new build waits until the page asks for it.
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method === "GET" && origin === self.location.origin && CACHED_PATHS.has(pathname)) {
    event.respondWith(answer(event.request));
  }
});
self.addEventListener("push", (event) => event.waitUntil(notify(event.data)));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(warnOfLapse()));
self.addEventListener("notificationclick", (event) => event.waitUntil(openApp(event.notification)));
