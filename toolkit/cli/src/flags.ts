import { Option } from "commander";
import { parseDuration } from "./duration.js";

export const POD_SECURITY_LEVELS = ["privileged", "baseline", "restricted"] as const;

/** Gathers the values of a flag that may be given more than once. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Like `repeated`, and a value may also be a list with commas. */
export function commaSeparated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...value.split(",").flatMap((item) => item.trim() || [])];
}

export function kubernetesVersionFlag(): Option {
  return new Option("--kubernetes-version <release>", "the release that judges, such as 1.34 (default: the newest)");
}

export function ignoreFlag(): Option {
  return new Option("--ignore <glob>", "leave out files and folders that match; may be repeated").argParser(repeated);
}

export function renderFlags(): Option[] {
  return [
    new Option("--render", "run helm and kustomize on charts, overlays, and what Flux and Argo CD objects declare"),
    new Option("--values <file>", "a values file for the charts that stand by themselves; may be repeated").argParser(
      repeated,
    ),
    new Option("--release-name <name>", "the release of such a chart (default: the chart's name)"),
    new Option("--render-timeout <duration>", "how long one run of helm or kustomize may take (default: 1m)").argParser(
      parseDuration,
    ),
    new Option("--allow-remote", "fetch what the repository's files name: remote bases, and URLs in kubewright.yaml"),
  ];
}

export function settingsFlags(): Option[] {
  return [
    new Option("--config <file>", "the settings to use (default: the nearest kubewright.yaml)"),
    new Option("--no-config", "use no kubewright.yaml"),
  ];
}

export function downloadFlags(): Option[] {
  return [
    new Option("--offline", "download nothing, and use what is cached").conflicts(["updateLock", "allowRemote"]),
    new Option("--update-lock", "download afresh, and pin the hashes in kubewright.lock"),
  ];
}

export function kustomizeFlag(): Option {
  return new Option("-k, --kustomize <folder>", "build the kustomization of this folder; may be repeated").argParser(
    repeated,
  );
}

export function featureGatesFlag(): Option {
  const description = "the cluster's gates, such as HPAScaleToZero=true; may be repeated";
  return new Option("--feature-gates <list>", description).argParser(repeated);
}
