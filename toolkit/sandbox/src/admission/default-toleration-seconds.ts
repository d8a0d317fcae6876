import type { Pod } from "@kubewright/core-v1";
import { type AdmissionPlugin, written } from "./plugin.js";

const TAINTS = ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"];

/** A Pod bears a failing node for five minutes, unless it says otherwise. */
export const defaultTolerationSeconds: AdmissionPlugin = {
  name: "DefaultTolerationSeconds",
  mutate(request) {
    const spec = written<Pod>(request, "pods")?.spec;
    if (!spec) return;
    const own = spec.tolerations ?? [];
    const isTolerated = (taint: string) =>
      own.some(({ key = taint, effect = "NoExecute" }) => key === taint && effect === "NoExecute");
    const added = TAINTS.filter((key) => !isTolerated(key)).map(
      (key) => ({ key, operator: "Exists", effect: "NoExecute", tolerationSeconds: 300 }) as const,
    );
    spec.tolerations = [...own, ...added];
  },
};
