import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { setupFiles: ["test/support/isolate.ts"], testTimeout: 120_000, hookTimeout: 240_000 },
});
