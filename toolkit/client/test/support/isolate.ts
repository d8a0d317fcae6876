import { afterEach, beforeEach, vi } from "vitest";
import { folderWith } from "./files.js";

// No test may find the developer's own cluster, or leave through their proxy.
const LEADS_ELSEWHERE = /^(?:KUBECONFIG|KUBERNETES_SERVICE_.*|POD_NAMESPACE|(?:HTTPS?|ALL|NO)_PROXY)$/i;

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (LEADS_ELSEWHERE.test(name)) vi.stubEnv(name, undefined);
  const home = folderWith({});
  vi.stubEnv("HOME", home).stubEnv("USERPROFILE", home);
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});
