import { mergeConfig } from "vitest/config";
import shared from "../../vitest.config.js";

// Nearly every test starts the command, some of them many times.
export default mergeConfig(shared, { test: { testTimeout: 120_000 } });
