import { estimateCost } from "../compiler/estimate.js";
import { deviceSelection } from "./environments.js";
import { compileFound, type Found, find } from "./source.js";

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

export function checkSelectors(object: Found, paths: readonly string[]): void {
  const { release } = object.at;
  // Before 1.34 the server drops a request's alternatives.
  const kept = paths.filter((path) => release >= 34 || !path.includes("firstAvailable"));
  for (const { value, at } of kept.flatMap((path) => find(object, `${path}.*.cel.expression`))) {
    const found = { value, at: release >= 33 ? at.called(asInV1) : at };
    const checked = compileFound(found, deviceSelection(release), "bool");
    if (checked && release >= 32 && estimateCost(checked, release) > MAX_COST) {
      found.at.forbidden("may cost more to run than the server allows; nest fewer loops");
    }
  }
}
