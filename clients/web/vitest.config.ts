import { defineConfig } from "vitest/config";

// Apart from vite.config.ts, whose plugins write into the app's bundle.
export default defineConfig({ test: { include: ["tests/*.test.ts"], testTimeout: 150_000, maxWorkers: 1 } });
