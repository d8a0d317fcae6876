import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Event } from "../src/generated/index.js";

const eventTime = "2026-03-01T08:00:00.000000Z";
const event = {
  metadata: { name: "a" },
  eventTime,
  type: "Normal",
  action: "Drain",
  reason: "Update",
  reportingController: "example.com/drainer",
  reportingInstance: "a",
};

it.each([
  [{}, []],
  [{ eventTime: undefined, action: undefined }, ["eventTime Required"]],
  [{ type: "Error", reason: "" }, ["reason Required", "type Invalid"]],
  [{ reportingController: "" }, ["reportingController Invalid", "reportingController Required"]],
  [{ note: "x".repeat(1025) }, ["message Invalid"]],
  [{ series: { count: 1 } }, ["series.count Invalid", "series.lastObservedTime Required"]],
  [{ deprecatedCount: 1, deprecatedSource: { host: "a" } }, ["count Invalid", "source Invalid"]],
  [{ metadata: { name: "a", namespace: "kube-public" } }, ["involvedObject.namespace Invalid"]],
])("judges case %#", (change, expected) => {
  expect(causes(Event.validate({ ...event, ...change }))).toEqual(expected);
});

it.each([
  [{ series: { count: 2, lastObservedTime: eventTime } }, []],
  [{ series: { count: 1, lastObservedTime: eventTime } }, ["series.count Invalid"]],
  [{ deprecatedFirstTimestamp: "0001-01-01T00:00:00Z" }, []],
  [{ note: "more", regarding: { name: "b" } }, ["involvedObject Invalid", "message Invalid"]],
])("judges the update %j", (change, expected) => {
  expect(causes(Event.validateUpdate(event, { ...event, ...change }))).toEqual(expected);
});

it("refuses a retired time in a new Event, even the one that means none", () => {
  const result = Event.validate({ ...event, deprecatedLastTimestamp: "0001-01-01T00:00:00Z" });
  expect(causes(result)).toEqual(["lastTimestamp Invalid"]);
});
