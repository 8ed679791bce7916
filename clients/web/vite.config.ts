import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";

const WORKER = "sw.js";

/** Tells the service worker what to keep. Any changed file changes the worker, which is what starts an update. */
function precache(): Plugin {
  return {
    name: "precache",
    writeBundle({ dir = "" }) {
      const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
        .filter((file) => file !== WORKER && statSync(join(dir, file)).isFile())
        .sort();
      const hash = createHash("sha256");
      for (const file of files) hash.update(readFileSync(join(dir, file)));
      const build = {
        version: hash.digest("hex").slice(0, 16),
        files: files.map((file) => (file === "index.html" ? "./" : file)),
      };
      const worker = join(dir, WORKER);
      writeFileSync(worker, `const BUILD = ${JSON.stringify(build)};\n${readFileSync(worker, "utf8")}`);
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [precache()],
  build: {
    outDir: "../leetcode_coach_clients/web_dist",
    emptyOutDir: true,
    target: "es2022",
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 600,
    modulePreload: { polyfill: false },
    rollupOptions: {
      input: { app: "index.html", sw: "src/worker/sw.ts" },
      output: { entryFileNames: ({ name }) => (name === "sw" ? WORKER : "assets/[name]-[hash].js") },
    },
  },
});
