import { expect, it } from "vitest";
import { PriorityLevelConfiguration } from "../src/generated/index.js";

const keepZero = { "flowcontrol.k8s.io/v1beta3-preserve-zero-concurrency-shares": "" };

it.each([
  [{}, 0, 30, undefined],
  [keepZero, 0, 0, keepZero],
  [keepZero, 5, 5, undefined],
])("with the annotations %j, reads %i shares as %i", (annotations, given, read, kept) => {
  const { metadata, spec } = PriorityLevelConfiguration.withDefaults({
    metadata: { name: "low", annotations },
    spec: { type: "Limited", limited: { nominalConcurrencyShares: given, limitResponse: { type: "Reject" } } },
  });
  expect([spec.limited?.nominalConcurrencyShares, metadata.annotations]).toEqual([read, kept]);
});
