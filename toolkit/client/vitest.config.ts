import { mergeConfig } from "vitest/config";
import shared from "../../vitest.config.js";

export default mergeConfig(shared, {
  test: { setupFiles: ["test/support/isolate.ts"], testTimeout: 120_000, hookTimeout: 240_000 },
});
