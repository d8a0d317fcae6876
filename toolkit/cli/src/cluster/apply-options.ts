import type { DiffAllOptions } from "@kubewright/client";
import { CommandError } from "../exit.js";
import type { ClusterFlags } from "./flags.js";

/** What the flags that `apply` and `diff` share mean to the client. */
export function applyOptions({
  forceConflicts,
  takeOver,
  serverSide,
  validate,
  prune,
  applyset,
  pruneAlso,
}: ClusterFlags): DiffAllOptions {
  if (serverSide === false) throw new CommandError("--server-side=false cannot be had: every apply is server-side");
  if (prune && applyset === undefined)
    throw new CommandError("--prune needs --applyset NAME, which says what may be pruned");
  if (!prune && (applyset !== undefined || pruneAlso))
    throw new CommandError("--applyset and --prune-also need --prune");
  return {
    force: forceConflicts,
    takeOver,
    validate,
    prune: applyset === undefined ? undefined : { applySet: applyset, also: pruneAlso },
  };
}
