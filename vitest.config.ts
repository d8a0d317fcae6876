import { defineConfig } from "vitest/config";

// Node loads the packages' builds several times faster than Vite transforms them.
export default defineConfig({ test: { testTimeout: 60_000, server: { deps: { external: [/\/dist\//] } } } });
