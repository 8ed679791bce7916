// Google's Auth emulator. It is slow to load, so the first request loads it.
async function load(project) {
  const { createApp } = await import("firebase-tools/lib/emulator/auth/server.js");
  return createApp(project);
}

export function auth(project) {
  let app;
  return async (request, response) => (await (app ??= load(project)))(request, response);
}
