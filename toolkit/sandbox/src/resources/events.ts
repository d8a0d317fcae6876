import type { AnyKind } from "@kubewright/core-utils";
import type { ApiObject } from "../object.js";
import type { Server } from "../server.js";

/** What a field of a core Event is called in events.k8s.io. */
const RENAMED: readonly (readonly [string, string])[] = [
  ["involvedObject", "regarding"],
  ["message", "note"],
  ["reportingComponent", "reportingController"],
  ["source", "deprecatedSource"],
  ["count", "deprecatedCount"],
  ["firstTimestamp", "deprecatedFirstTimestamp"],
  ["lastTimestamp", "deprecatedLastTimestamp"],
];

const OTHER_NAME = new Map([...RENAMED, ...RENAMED.map(([core, newer]) => [newer, core] as const)]);

/** An Event as the other of its two groups shows it. */
export function convertEvent({ kindOptions }: Server, event: ApiObject, to: AnyKind): ApiObject {
  const renamed = Object.entries(event).map(([key, value]) => [OTHER_NAME.get(key) ?? key, value]);
  const converted = { ...Object.fromEntries(renamed), apiVersion: to.apiVersion };
  return to.withDefaults(converted, { ...kindOptions, stage: "decoded" }) as ApiObject;
}
