import { estimateCost } from "../cel/estimate.js";
import { deviceSelection } from "./environments.js";
import { compileFound, type Found, find } from "./source.js";

const MAX_COST = 1_000_000;

const IN_REQUESTS = ["", "exactly.", "firstAvailable.*."].map((holder) => `devices.requests.*.${holder}selectors`);

/** Where each kind keeps its lists of selectors. */
export const SELECTOR_PATHS: Readonly<Record<string, readonly string[]>> = {
  DeviceClass: ["spec.selectors"],
  DeviceTaintRule: ["spec.deviceSelector.selectors"],
  ResourceClaim: IN_REQUESTS.map((path) => `spec.${path}`),
  ResourceClaimTemplate: IN_REQUESTS.map((path) => `spec.spec.${path}`),
};

export function checkSelectors(object: Found, paths: readonly string[]): void {
  const { release } = object.at;
  for (const selector of paths.flatMap((path) => find(object, `${path}.*.cel`))) {
    const [found = { value: "", at: selector.at.field("expression") }] = find(selector, "expression");
    if (String(found.value).trim() === "") found.at.invalid("must be a CEL expression that gives bool");
    const checked = compileFound(found, deviceSelection(release), "bool");
    if (checked && release >= 32 && estimateCost(checked, release) > MAX_COST) {
      found.at.forbidden("may cost more to run than the server allows; nest fewer loops");
    }
  }
}
