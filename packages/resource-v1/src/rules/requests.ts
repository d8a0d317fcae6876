import { dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  isEmpty,
  must,
  oneOf,
  positive,
  type Rule,
  requiredAnd,
  since,
  warn,
  when,
} from "@kubewright/core-utils/rules";
import type { DeviceRequest, DeviceSubRequest, ExactDeviceRequest } from "../generated/types.js";
import { keyedBy, limited } from "./lists.js";
import { shortName } from "./names.js";
import { selectors } from "./selectors.js";
import { toleration } from "./taints.js";

export const allocationMode: Check<string> = oneOf("All", "ExactCount");

/** Which devices and how many. */
export const exactRequest: Rule<ExactDeviceRequest> = all(
  fields({
    deviceClassName: requiredAnd(dnsSubdomain),
    selectors,
    allocationMode,
    tolerations: each(toleration),
    adminAccess: since(34, (wanted, at) => {
      if (wanted)
        warn(
          at,
          "resource-claim/admin-access",
          "is refused unless the namespace has the label resource.kubernetes.io/admin-access=true",
        );
    }),
  }),
  when(({ allocationMode }) => allocationMode === "ExactCount", fields({ count: positive })),
  when(
    ({ allocationMode }) => allocationMode === "All",
    fields({ count: (_, at) => at.invalid("can be set only when allocationMode is ExactCount") }),
  ),
);

export const alternatives: Rule<DeviceSubRequest[]> = limited(
  8,
  all(each(all(fields({ name: shortName }), exactRequest)), keyedBy("name")),
);

export const hasAlternatives = ({ firstAvailable }: Pick<Draft<DeviceRequest>, "firstAvailable">): boolean =>
  !isEmpty(firstAvailable);

export const request: Rule<DeviceRequest> = all(
  fields({ name: shortName, exactly: exactRequest, firstAvailable: alternatives }),
  must((value) => !value.exactly || !hasAlternatives(value), "can have exactly or firstAvailable, but not both"),
  when(
    (value) => !value.exactly && !hasAlternatives(value),
    (_, at) => at.required("needs exactly or firstAvailable"),
  ),
);
