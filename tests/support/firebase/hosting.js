// Firebase Hosting: a folder, served with the headers of firebase.json.
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";

const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".ico": "image/x-icon",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** `origins` take the place of Google's hosts in `connect-src`, so that a page cannot reach those. */
export function hosting(folder, rules, origins) {
  return async (request, response) => {
    const { pathname } = new URL(`http://hosting${request.url}`);
    // Every source in firebase.json is a prefix and then `**`. Of two values for a header, the later wins.
    for (const { headers } of rules.filter(({ source }) => pathname.startsWith(source.replace(/\*\*$/, "")))) {
      for (const { key, value } of headers) {
        response.setHeader(key, value.replace(/connect-src [^;]*/, `connect-src 'self' ${origins.join(" ")}`));
      }
    }
    const file = join(folder, pathname.replace(/\/$/, "/index.html"));
    const content = await readFile(file).catch(() => null);
    if (!content) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" }).end(content);
  };
}
