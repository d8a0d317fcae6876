import type { CustomResourceDefinition, CustomResourceDefinitionVersion } from "@kubewright/apiextensions-v1";
import { valueAt } from "@kubewright/core-utils/rules";
import type { Scaling } from "../strategies/strategy.js";
import type { Resource } from "./resource.js";

const pathOf = (jsonPath: string): string[] => jsonPath.slice(1).split(".");

function scalingOf({ subresources }: CustomResourceDefinitionVersion): Scaling | undefined {
  if (!subresources?.scale) return undefined;
  const { specReplicasPath, statusReplicasPath, labelSelectorPath } = subresources.scale;
  return {
    wanted: pathOf(specReplicasPath),
    observed: pathOf(statusReplicasPath),
    selector: (object) => (labelSelectorPath && (valueAt(object, pathOf(labelSelectorPath)) as string)) || "",
  };
}

/** The versions that a definition serves. */
export async function customResources(definition: CustomResourceDefinition): Promise<Resource[]> {
  const { customKinds } = await import("@kubewright/crd");
  const { group, names, versions } = definition.spec;
  // The version that stores need not be served.
  const everyVersion = versions.map((version) => ({ ...version, served: true }));
  const kinds = await customKinds({ ...definition, spec: { ...definition.spec, versions: everyVersion } });
  const resources = kinds.map((kind, index): Resource => {
    const version = versions[index] as CustomResourceDefinitionVersion;
    return {
      kind,
      group,
      key: `${names.plural}.${group}`,
      isStored: true,
      definition,
      storage: () => resources[versions.findIndex(({ storage }) => storage)] as Resource,
      shortNames: names.shortNames,
      categories: names.categories,
      countsGenerations: true,
      needsResourceVersion: true,
      keptByStatus: [["metadata"]],
      unownedByStatus: [],
      scaling: scalingOf(version),
      selectable: Object.fromEntries((version.selectableFields ?? []).map(({ jsonPath }) => [jsonPath.slice(1), ""])),
    };
  });
  return resources.filter((_, index) => versions[index]?.served);
}
