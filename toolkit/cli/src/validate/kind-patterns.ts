import { groupOf } from "@kubewright/core-utils";

/** Whether one of `Kind`, `apiVersion/Kind`, `group/Kind`, `apiVersion/*` or `group/*` names this type. */
export function namesKind(
  patterns: readonly string[] | undefined,
  apiVersion: string | undefined,
  kind: string | undefined,
): boolean {
  if (!patterns || apiVersion === undefined) return false;
  const homes = [apiVersion, groupOf(apiVersion) || "core"];
  return patterns.some((one) => one === kind || homes.some((home) => one === `${home}/${kind}` || one === `${home}/*`));
}
