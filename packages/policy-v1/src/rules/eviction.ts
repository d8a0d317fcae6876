import { all, each, fields, oneOf, type Rule, renamed, required, unindexed, when } from "@kubewright/core-utils/rules";
import type { DeleteOptions } from "@kubewright/meta-v1";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { Eviction } from "../generated/types.js";

const deleteOptions: Rule<DeleteOptions> = all(
  fields({ propagationPolicy: oneOf("Background", "Foreground", "Orphan"), dryRun: each(oneOf("All"), unindexed) }),
  when(
    ({ orphanDependents }) => orphanDependents !== undefined,
    fields({ propagationPolicy: (_, at) => at.invalid("cannot be set together with orphanDependents") }),
  ),
);

/** The metadata only names the Pod. The options are judged as those of a deletion, so their fields stand at the top. */
export const evictionRules: KindRules<Eviction> = {
  ignoresMetadata: true,
  always: fields({ metadata: fields({ name: required }), deleteOptions: renamed("", deleteOptions) }),
};
