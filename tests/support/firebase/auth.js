// Google's Auth emulator, loaded by the first request for it.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

// It compiles validators for every route of its API, which takes many seconds. These are the ones in use.
const ROUTES = new Set([
  "/v1/accounts:signInWithCustomToken",
  "/v1/accounts:signUp",
  "/v1/accounts:lookup",
  "/v1/token",
  "/v1/projects/{targetProjectId}/accounts:lookup",
  "/v1/projects/{targetProjectId}/accounts:update",
  "/v1/projects/{targetProjectId}/accounts:delete",
]);

function load(project) {
  const spec = require("firebase-tools/lib/emulator/auth/apiSpec.js").default;
  spec.paths = Object.fromEntries(Object.entries(spec.paths).filter(([route]) => ROUTES.has(route)));
  return require("firebase-tools/lib/emulator/auth/server.js").createApp(project);
}

export function auth(project) {
  let app;
  return async (request, response) => (await (app ??= load(project)))(request, response);
}
