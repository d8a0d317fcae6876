import { mergeConfig } from "vitest/config";
import shared from "../../vitest.config.js";

export default mergeConfig(shared, { test: { testTimeout: 180_000, hookTimeout: 180_000, fileParallelism: false } });
