import { mergeConfig } from "vitest/config";
import shared from "../../vitest.config.js";

export default mergeConfig(shared, { test: { testTimeout: 120_000, hookTimeout: 120_000 } });
