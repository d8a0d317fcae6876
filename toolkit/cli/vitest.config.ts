import { defineConfig } from "vitest/config";

// Nearly every test starts the command, some of them many times.
export default defineConfig({ test: { testTimeout: 120_000 } });
