/** `status.storedVersions` lists every version in which objects may still be stored. */
import type { Rule } from "@kubewright/core-utils/rules";
import type { CustomResourceDefinition } from "../generated/types.js";
import type { Definition } from "./stored.js";

const field = "status.storedVersions";

export function recordStorageVersion(definition: Definition): void {
  const stored = definition.status?.storedVersions ?? [];
  const storage = definition.spec?.versions?.find((version) => version.storage);
  // In an update the status is the old object's own, so it is replaced and not changed.
  if (storage)
    definition.status = { ...definition.status, storedVersions: [...new Set([...stored, storage.name ?? ""])] };
}

export const storedVersions: Rule<CustomResourceDefinition> = ({ spec, status }, top) => {
  if (top.partial) return;
  const at = top.field("spec", "versions");
  const [stored, versions] = [status?.storedVersions ?? [], spec?.versions ?? []];
  // Each entry answers for one version, the first of its name.
  const unclaimed = new Set(stored);
  const unlisted = versions.filter(({ name = "", storage }) => !unclaimed.delete(name) && storage);
  if (stored.length === 0 || unlisted.length > 0) {
    at.called(field).invalid("comes from spec.versions, of which exactly one must have storage: true");
  }
  for (const [index, name] of stored.entries()) {
    if (!unclaimed.has(name)) continue;
    const advice = `migrate its objects and take it out of ${field} first`;
    at.called(`${field}[${index}]`).invalid(
      `spec.versions must keep ${at.show(name)}, once the storage version; ${advice}`,
    );
  }
};
