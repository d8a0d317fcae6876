import { isObject } from "@kubewright/core-utils/rules";
import { fieldsOfFlux, folderOfFlux } from "../flux/kustomizations.js";
import { hasPostBuild, ownVariables, refusesSubstitution, substitute, type Variables } from "../flux/substitute.js";
import { isEncrypted } from "../inputs/sops.js";
import { Kustomization } from "../kustomize/kustomization.js";
import { fieldsAt, listAt, textAt } from "../values.js";
import type { Context, Declaration, Plan } from "./job.js";
import { build } from "./kustomize.js";

/** A Secret's values stay unknown even when they are at hand, so that no message can show one. */
function variablesOf({ object, find }: Declaration): Variables {
  const values = new Map<string, string | undefined>();
  let isComplete = true;
  for (const reference of listAt(object, "spec", "postBuild", "substituteFrom")) {
    const holder = find(textAt(reference, "kind") ?? "", textAt(reference, "name") ?? "");
    isComplete &&= holder !== undefined;
    const isOpen = isObject(holder) && holder.kind === "ConfigMap" && !isEncrypted(holder);
    for (const [name, value] of Object.entries({ ...fieldsAt(holder, "data"), ...fieldsAt(holder, "stringData") })) {
      values.set(name, isOpen ? String(value).replaceAll("\n", "") : undefined);
    }
  }
  for (const [name, value] of ownVariables(object)) values.set(name, value);
  // Flux substitutes nothing when it has no variable at all, unless a feature gate says otherwise.
  return { values, isComplete: isComplete && values.size > 0 };
}

export function planFluxKustomization(declaration: Declaration, { graph, options }: Context): Plan {
  const { object, written, boundary } = declaration;
  const folder = folderOfFlux(object, written.file, boundary);
  if (folder === undefined) return ["its path is not in this repository"];
  const fields = fieldsOfFlux(object, folder);
  if (listAt(fields, "resources").length === 0) return [];
  const top = new Kustomization(written, folder, fields, ["spec"]);
  const asWritten = new Kustomization(written, folder, fieldsOfFlux(written.manifest.object, folder), ["spec"]);
  const variables = hasPostBuild(object) ? variablesOf(declaration) : undefined;
  const finish = variables && ((one: typeof object) => (refusesSubstitution(one) ? one : substitute(one, variables)));
  return [
    {
      type: "flux-kustomization",
      path: folder,
      claims: graph.below(top).flatMap(({ references }) => references.map(({ file }) => file)),
      key: [fields, variables && [...variables.values]],
      run: async () => ({
        ...(await build({ top, written: asWritten, boundary, finish }, graph, options)),
        hasUnknownVariables: variables !== undefined,
      }),
    },
  ];
}
