import { qualifiedName } from "@kubewright/core-utils";
import { type Check, oneOf, placed, when } from "@kubewright/core-utils/rules";

export const oldestEmulation = "OldestEmulationVersion";

/** The server adds a further `.strategy` to the field's name. */
export const strategy: Check<string> = placed(
  (at) => at.called((field) => `${field}.strategy`),
  when((name) => name.includes("/"), qualifiedName, oneOf(oldestEmulation)),
);
