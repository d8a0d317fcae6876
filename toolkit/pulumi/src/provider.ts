import * as pulumi from "@pulumi/pulumi";
import { providerVersion } from "./generated/sdk.js";
import { rememberMode } from "./provider-mode.js";
import type { Args } from "./types.js";

export interface ProviderSettings {
  /** A kubeconfig's text or path. By default, `KUBECONFIG`. */
  kubeconfig?: string;
  context?: string;
  cluster?: string;
  /** Names the cluster, so that a change of other settings replaces no resource. */
  clusterIdentifier?: string;
  /** For namespaced resources that name none. */
  namespace?: string;
  enableServerSideApply?: boolean;
  /** Take over fields that other managers own. */
  enablePatchForce?: boolean;
  enableConfigMapMutable?: boolean;
  enableSecretMutable?: boolean;
  upsertExistingObjects?: boolean;
  deleteUnreachable?: boolean;
  skipUpdateUnreachable?: boolean;
  suppressDeprecationWarnings?: boolean;
  suppressHelmHookWarnings?: boolean;
  /** Write manifests to this folder instead of applying them. */
  renderYamlToDirectory?: string;
  alwaysRender?: boolean;
  kubeClientSettings?: { burst?: number; qps?: number; timeout?: number };
  helmReleaseSettings?: {
    driver?: string;
    pluginsPath?: string;
    registryConfigPath?: string;
    repositoryCache?: string;
    repositoryConfigPath?: string;
  };
}

export type ProviderArgs = Args<ProviderSettings>;

type Fields = Record<string, unknown>;

const texts = ["cluster", "clusterIdentifier", "context", "namespace", "renderYamlToDirectory"] as const;
const switches = [
  "deleteUnreachable",
  "enableConfigMapMutable",
  "enablePatchForce",
  "enableSecretMutable",
  "enableServerSideApply",
  "skipUpdateUnreachable",
  "suppressDeprecationWarnings",
  "suppressHelmHookWarnings",
  "upsertExistingObjects",
] as const;
const helmSettings = ["driver", "pluginsPath", "registryConfigPath", "repositoryCache", "repositoryConfigPath"];

/** `enablePatchForce` defaults to `PULUMI_K8S_ENABLE_PATCH_FORCE`, and so on. */
function fromEnvironment(setting: string, prefix = ""): string | undefined {
  const words = setting.replace("ConfigMap", "Configmap").replace(/[A-Z]/g, "_$&");
  return process.env[`PULUMI_K8S_${prefix}${words.toUpperCase()}`] || undefined;
}

function asBoolean(text = ""): boolean | undefined {
  if (/^(?:1|t|T|true|TRUE|True)$/.test(text)) return true;
  return /^(?:0|f|F|false|FALSE|False)$/.test(text) ? false : undefined;
}

function asNumber(text = ""): number | undefined {
  const number = Number.parseFloat(text);
  return Number.isNaN(number) ? undefined : number;
}

/** A provider takes each setting that is not text as JSON. */
function asJson(value: unknown, complete: (value: Fields) => Fields = (given) => given): pulumi.Output<string> {
  return pulumi
    .output(value as object | undefined)
    .apply((given) => JSON.stringify(given === undefined ? given : complete(given as Fields)));
}

function completing(names: string[], lookUp: (name: string) => unknown): (given: Fields) => Fields {
  return (given) => ({ ...given, ...Object.fromEntries(names.map((name) => [name, given[name] ?? lookUp(name)])) });
}

function inputsOf(args: ProviderArgs): Fields {
  const client = completing(["burst", "qps", "timeout"], (name) => asNumber(fromEnvironment(name, "CLIENT_")));
  const helm = completing(helmSettings, (name) => fromEnvironment(name, "HELM_"));
  return {
    ...Object.fromEntries(texts.map((name) => [name, args[name]])),
    ...Object.fromEntries(switches.map((name) => [name, asJson(args[name] ?? asBoolean(fromEnvironment(name)))])),
    kubeconfig: args.kubeconfig ?? (process.env.KUBECONFIG || undefined),
    alwaysRender: asJson(args.alwaysRender),
    kubeClientSettings: asJson(args.kubeClientSettings, client),
    helmReleaseSettings: asJson(args.helmReleaseSettings, helm),
  };
}

/** The standard `kubernetes` provider, for a resource's `provider` option. */
export class Provider extends pulumi.ProviderResource {
  static override isInstance(value: unknown): value is Provider {
    return (value as Fields | null | undefined)?.__pulumiType === "pulumi:providers:kubernetes";
  }

  constructor(name: string, args: ProviderArgs = {}, opts: pulumi.ResourceOptions = {}) {
    const inputs = inputsOf(args);
    super("kubernetes", name, inputs, { ...opts, version: opts.version ?? providerVersion });
    if (!opts.urn) rememberMode(this, inputs);
  }
}
