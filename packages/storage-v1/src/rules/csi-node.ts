import { byteLength, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  changes,
  type Draft,
  each,
  fields,
  must,
  nonNegative,
  placed,
  type Rule,
  relaxedBy,
  repeats,
  required,
  requiredAnd,
  sameValue,
  type UpdateRule,
  unindexed,
} from "@kubewright/core-utils/rules";
import { csiDriverName } from "@kubewright/core-v1/shared/storage";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { CSINode, CSINodeDriver } from "../generated/types.js";

const driver: Rule<CSINodeDriver> = fields({
  name: csiDriverName,
  nodeID: requiredAnd(must((id) => byteLength(id) <= 256, "must be at most 256 bytes long")),
  allocatable: fields({ count: nonNegative }),
  // The server names the driver for a fault in any of its keys.
  topologyKeys: placed(
    (at) => at.renamed(""),
    all(
      each(all(required, qualifiedName), unindexed),
      repeats(
        (key) => key,
        (at) => at.called((field) => field.replace(/\[\d+\]$/, "")).duplicate(),
      ),
    ),
  ),
});

type Entry = Draft<CSINodeDriver>;

function keeps(fixedPart: (entry: Entry) => object): Check<readonly [now: Entry, old: Entry]> {
  return ([now, old], at) => {
    if (sameValue(fixedPart(now), fixedPart(old))) return;
    at.invalid("a driver's entry is immutable: remove it in one update, and add it in the next");
  };
}

const keepsEntry = relaxedBy(
  "MutableCSINodeAllocatableCount",
  keeps((entry) => entry),
  keeps(({ allocatable, ...rest }) => rest),
);

const keepsDrivers: UpdateRule<CSINodeDriver[] | undefined> = (after = [], before = [], at) => {
  const byName = new Map(before.map((old) => [old.name, old]));
  after.forEach((now, index) => {
    const old = byName.get(now.name);
    if (old) keepsEntry([now, old], (at.release < 33 ? at.called("CSINodeDriver") : at).inside(index));
  });
};

export const csiNodeRules: KindRules<CSINode> = {
  stored({ spec = {} }) {
    for (const driver of spec.drivers ?? []) if (driver.topologyKeys?.length === 0) delete driver.topologyKeys;
    if (spec.drivers?.length === 0) delete spec.drivers;
  },
  always: fields({
    spec: fields({
      drivers: all(
        each(driver),
        repeats(
          ({ name = "" }) => name,
          (at) => at.field("name").duplicate(),
        ),
      ),
    }),
  }),
  update: changes({ spec: changes({ drivers: keepsDrivers }) }),
};
