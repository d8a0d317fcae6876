import {
  all,
  atLeast,
  between,
  changes,
  each,
  fields,
  immutable,
  oneOf,
  type Rule,
  repeats,
  unindexed,
  when,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { CSIDriver, CSIDriverSpec } from "../generated/types.js";

const driverSpec: Rule<CSIDriverSpec> = all(
  fields({
    fsGroupPolicy: oneOf("File", "None", "ReadWriteOnceWithFSType"),
    nodeAllocatableUpdatePeriodSeconds: atLeast(10),
    volumeLifecycleModes: each(oneOf("Ephemeral", "Persistent"), unindexed),
    tokenRequests: all(
      each(fields({ expirationSeconds: between(600, 2 ** 32) })),
      repeats(
        ({ audience = "" }) => audience,
        (at) => at.field("audience").duplicate(),
      ),
    ),
  }),
  when(
    (spec) => spec.serviceAccountTokenInSecrets !== undefined && !spec.tokenRequests?.length,
    (_, at) => at.field("serviceAccountTokenInSecrets").invalid("must be left out unless there are tokenRequests"),
  ),
);

export const csiDriverRules: KindRules<CSIDriver> = {
  laxNameOnUpdate: true,
  always: fields({ spec: driverSpec }),
  update: changes({
    spec: changes({
      attachRequired: (after, before, at) => immutable(after, before, at.renamed("attachedRequired")),
      volumeLifecycleModes: immutable,
    }),
  }),
};
