import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";

const WORKER = "sw.js";
const LICENCES = "licences.txt";

/** Vite lists the licences of bundled code, but not a font's. Firebase's packages name theirs and hold no copy. */
function otherLicences(): Plugin {
  const texts = {
    "Inter, the font (OFL-1.1)": "@fontsource-variable/inter/LICENSE",
    "The text of Apache-2.0, for the packages above that come with none": "typescript/LICENSE.txt",
  };
  return {
    name: "other-licences",
    writeBundle({ dir = "" }) {
      for (const [heading, file] of Object.entries(texts)) {
        const text = readFileSync(join(import.meta.dirname, "node_modules", file), "utf8");
        appendFileSync(join(dir, LICENCES), `\n## ${heading}\n\n${text}`);
      }
    },
  };
}

/** Tells the service worker what to keep. Any changed file changes the worker, which is what starts an update. */
function precache(): Plugin {
  return {
    name: "precache",
    writeBundle({ dir = "" }) {
      const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
        .filter((file) => file !== WORKER && file !== LICENCES && statSync(join(dir, file)).isFile())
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
  plugins: [otherLicences(), precache()],
  build: {
    outDir: "../leetcode_coach_clients/web_dist",
    emptyOutDir: true,
    license: { fileName: LICENCES },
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
