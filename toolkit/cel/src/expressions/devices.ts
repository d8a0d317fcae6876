import { isGateOn, valueAt } from "@kubewright/core-utils/rules";
import { describeExcess } from "../cost/describe.js";
import { estimateCost } from "../cost/estimate.js";
import { KEYS, type SizeLimits, VALUES } from "../cost/trail.js";
import { deviceSelection } from "./environments.js";
import { compileRatcheting, compileSource, eachAt, type Found, sourceOf } from "./source.js";
import { isAsStored } from "./stored.js";

const MAX_COST = 1_000_000;

const IN_REQUESTS = ["", "exactly.", "firstAvailable.*."].map((holder) => `devices.requests.*.${holder}selectors`);

/** Where each kind keeps its lists of selectors. */
export const SELECTOR_PATHS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    DeviceClass: ["spec.selectors"],
    DeviceTaintRule: ["spec.deviceSelector.selectors"],
    ResourceClaim: IN_REQUESTS.map((path) => `spec.${path}`),
    ResourceClaimTemplate: IN_REQUESTS.map((path) => `spec.spec.${path}`),
  }),
);

/** From 1.33 on, the server names the selectors in a request of an older version as v1 does. */
const asInV1 = (field: string): string => field.replace(/(requests\[\d+\])\.selectors/, "$1.exactly.selectors");

const DEVICE_LIMITS = new Map<string, number>([
  ["", 0],
  ["driver", 63],
  ["allowMultipleAllocations", 1],
  ...["attributes", "capacity"].flatMap((field): [string, number][] => [
    [field, 32],
    [`${field} ${KEYS}`, 63],
    [`${field} ${VALUES}`, 32],
    [`${field} ${VALUES} ${KEYS}`, 32],
    [`${field} ${VALUES} ${VALUES}`, field === "attributes" ? 64 : 0],
  ]),
]);

const deviceLimits: SizeLimits = ([variable, ...steps]) => {
  if (variable !== "device") return undefined;
  // An attribute alone keeps its bound when it is read as a field.
  const isAttribute = steps.length === 3 && steps[0] === "attributes" && steps[2] !== KEYS;
  return DEVICE_LIMITS.get((isAttribute ? steps.with(2, VALUES) : steps).join(" "));
};

export function checkSelectors(object: Found, before: unknown, paths: readonly string[]): void {
  const { release } = object.at;
  const isShareable = isGateOn(object.at, "DRAConsumableCapacity");
  // Without their gate, the server drops a request's alternatives.
  const kept = paths.filter((path) => isGateOn(object.at, "DRAPrioritizedList") || !path.includes("firstAvailable"));
  // Up to 1.34 an update of a class or a claim is checked as a create too. Any change makes all selectors new.
  const isRatcheting = release >= 35 || valueAt(object.value, ["kind"]) === "DeviceTaintRule";
  const isStored = isRatcheting && isAsStored(object, before, ...paths);
  for (const path of kept) {
    eachAt(object, `${path}.*.cel.expression`, ({ value, at }) => {
      const source = sourceOf(value);
      if (source === undefined) return;
      const place = release >= 33 ? at.called(asInV1) : at;
      const compile = (asStored: boolean) =>
        compileSource(source, deviceSelection(release, asStored, isShareable), ["bool"]);
      const checked = compileRatcheting(place, isStored, compile);
      const cost = checked && release >= 32 ? estimateCost(checked, deviceLimits, release) : 0;
      if (cost > MAX_COST) place.forbidden(`${describeExcess(cost, MAX_COST)}; nest fewer loops`);
    });
  }
}
