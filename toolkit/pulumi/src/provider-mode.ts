/** The provider's settings that decide what it refuses. */
import * as pulumi from "@pulumi/pulumi";
import { resolved } from "./resolved.js";

/** As the provider gets them: text, or nothing. */
interface ModeInputs {
  readonly enableServerSideApply?: unknown;
  readonly renderYamlToDirectory?: unknown;
}

/** A setting that is not known is undefined. */
export interface ProviderMode {
  readonly serverSideApply?: boolean | undefined;
  readonly rendersYaml?: boolean | undefined;
}

const inputs = new WeakMap<pulumi.ProviderResource, ModeInputs>();

export function rememberMode(provider: pulumi.ProviderResource, given: ModeInputs): void {
  inputs.set(provider, given);
}

function defaultProviderInputs(): ModeInputs {
  const setting = (name: string): string | undefined => pulumi.runtime.getConfig(`kubernetes:${name}`);
  return {
    enableServerSideApply: setting("enableServerSideApply"),
    renderYamlToDirectory: setting("renderYamlToDirectory"),
  };
}

/** Nothing is known of a provider that another package made. */
export async function modeOf(provider: pulumi.ProviderResource | undefined): Promise<ProviderMode> {
  const given = provider ? inputs.get(provider) : defaultProviderInputs();
  if (!given) return {};
  const [apply, folder] = await Promise.all([given.enableServerSideApply, given.renderYamlToDirectory].map(resolved));
  const setting = apply ?? process.env.PULUMI_K8S_ENABLE_SERVER_SIDE_APPLY ?? "true";
  return {
    serverSideApply: pulumi.isUnknown(apply) ? undefined : setting === "true",
    rendersYaml: pulumi.isUnknown(folder) ? undefined : Boolean(folder),
  };
}
