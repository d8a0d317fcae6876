import { defineConfig } from "vitest/config";

const limits = { testTimeout: 300_000, hookTimeout: 600_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { ...limits, name: "workspace", include: ["test/*.test.ts"] } },
      {
        test: {
          ...limits,
          name: "installed",
          include: ["test/installed/*.test.ts"],
          globalSetup: "test/support/publish-all.ts",
        },
      },
    ],
  },
});
