import { newestKubernetesVersion } from "@kubewright/catalog";
import { parseRelease, quote } from "@kubewright/core-utils";
import { CommandError } from "./exit.js";

export interface Release {
  readonly minor: number;
  /** Such as "1.34". */
  readonly kubernetesVersion: string;
}

/** The release that `--kubernetes-version` names, or the newest. */
export function chooseRelease(flag: string = newestKubernetesVersion): Release {
  const minor = parseRelease(flag);
  if (minor === undefined) {
    throw new CommandError(`--kubernetes-version takes a release such as 1.34, v1.34 or 1.34.0, not ${quote(flag)}`);
  }
  if (minor > (parseRelease(newestKubernetesVersion) ?? 0)) {
    throw new CommandError(`this kubewright knows Kubernetes up to ${newestKubernetesVersion}, not 1.${minor}`);
  }
  return { minor, kubernetesVersion: `1.${minor}` };
}
