import type { Draft, Place } from "@kubewright/core-utils/rules";
import type { ObjectMeta } from "../generated/types.js";

/** For a kind whose name is made of other fields, which `recipe` names. The server holds `generateName` to it too. */
export function checkDerivedName(
  metadata: Draft<ObjectMeta> | undefined,
  wanted: string,
  recipe: string,
  at: Place,
): void {
  const message = `must be ${at.show(wanted)}, which is ${recipe}`;
  at.separately(() => {
    if ((metadata?.name ?? wanted) !== wanted) at.field("name").invalid(message);
  });
  if (metadata?.generateName === undefined) return;
  if (metadata.generateName !== wanted) at.field("generateName").invalid(`must be left out: the name ${message}`);
  if (metadata.name === undefined) at.field("name").invalid(message);
}
