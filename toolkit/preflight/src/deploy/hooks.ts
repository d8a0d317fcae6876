import { valueAt } from "@kubewright/core-utils/rules";

/** Whether it is a Helm hook that neither an install nor an upgrade runs, such as a chart's test. */
export function isLaterHook(object: object): boolean {
  const hooks = valueAt(object, ["metadata", "annotations", "helm.sh/hook"]);
  return typeof hooks === "string" && !/-(?:install|upgrade)\b/.test(hooks);
}
