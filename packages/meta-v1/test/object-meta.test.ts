import { defineKind, dnsLabel, fields } from "@kubewright/core-utils";
import * as s from "@kubewright/core-utils/shapes";
import { causes, warnings } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Condition, LabelSelector, ObjectMeta } from "../src/generated/shapes.js";
import { conditions } from "../src/rules/conditions.js";
import { withObjectMeta } from "../src/rules/kind-rules.js";
import { labelSelector } from "../src/rules/label-selector.js";

const kindWith = (rules, namespaced = true) =>
  defineKind({
    apiVersion: "example.com/v1",
    kind: "Box",
    plural: "boxes",
    namespaced,
    verbs: [],
    subresources: [],
    releases: { newest: 36 },
    shape: s.struct("Box", () => [
      ["metadata", ObjectMeta, { zero: "written" }],
      ["selector", LabelSelector],
      ["conditions", s.list(Condition)],
    ]),
    behaviour: withObjectMeta(rules, { namespaced }),
  });
const Box = kindWith({ name: dnsLabel, always: fields({ selector: labelSelector, conditions }) });
const box = (metadata) => ({ metadata: { name: "a", ...metadata } });
const owner = { apiVersion: "apps/v1", kind: "Deployment", name: "a", uid: "1", controller: true };
const entry = {
  manager: "a\n",
  operation: "Update",
  apiVersion: "example.com/v1",
  fieldsType: "FieldsV1",
  fieldsV1: { "f:other": {} },
};

it.each([
  [{ name: "a.b" }, ["name Invalid"]],
  [{ name: "" }, ["name Required"]],
  [{ name: "", generateName: "a-" }, []],
  [{ name: "", generateName: "A_-" }, ["generateName Invalid", "name Invalid"]],
  [{ name: "", generateName: "a".repeat(63) }, []],
  [{ namespace: "a.b" }, ["namespace Invalid"]],
  [{ generation: -1 }, ["generation Invalid"]],
  [{ uid: "x", resourceVersion: "7", creationTimestamp: null, deletionGracePeriodSeconds: -1 }, []],
  [{ labels: { "a/b/c": "" } }, ["labels Invalid"]],
  [{ labels: { a: "b c" } }, ["labels Invalid"]],
  [{ labels: { a: 1 } }, ["labels TypeInvalid"]],
  [{ annotations: { "Example.com/A": "b c" } }, []],
  [{ annotations: { a: "x".repeat(262143) } }, []],
  [{ annotations: { a: "é".repeat(131072) } }, ["annotations TooLong"]],
  [{ finalizers: ["cleanup"] }, ["finalizers[0] Invalid"]],
  [{ finalizers: ["a/b c"] }, ["finalizers Invalid"]],
  [{ finalizers: ["orphan", "foregroundDeletion"] }, ["finalizers Invalid"]],
  [{ ownerReferences: [owner, owner] }, []],
  [{ ownerReferences: [owner, { ...owner, uid: "2" }] }, ["ownerReferences Invalid"]],
  [
    { ownerReferences: [{ ...owner, apiVersion: "apps/", uid: "" }] },
    ["ownerReferences.apiVersion Invalid", "ownerReferences.uid Invalid"],
  ],
  [{ ownerReferences: [{ ...owner, apiVersion: "v1", kind: "Event" }] }, ["ownerReferences Invalid"]],
  [{ managedFields: [entry] }, ["managedFields[0].manager Invalid"]],
  [{ managedFields: [{ ...entry, fieldsV1: { "f:metadata": { "f:name": {} } } }] }, []],
  [{ managedFields: [{ ...entry, operation: "Edit" }] }, []],
  [{ clusterName: "a" }, ["clusterName Forbidden"]],
])("judges metadata %#", (metadata, expected) => {
  expect(causes(Box.validate(box(metadata)))).toEqual(expected.map((cause) => `metadata.${cause}`));
});

it("points at the entry, though the server names the map", () => {
  const [issue] = Box.validate(box({ labels: { "a b": "c" } })).issues;
  expect(issue).toMatchObject({
    field: "metadata.labels",
    path: ["metadata", "labels", "a b"],
    message: expect.stringContaining('the key "a b"'),
  });
});

it("follows the kind's options", () => {
  const lax = kindWith({ anyFinalizers: true, setsGeneration: true }, false);
  expect(lax.validate(box({ name: "a.b", namespace: "A_", generation: -1, finalizers: ["cleanup"] })).issues).toEqual(
    [],
  );
});

it("drops what the server drops", () => {
  const { metadata } = kindWith({}, false).withDefaults(
    box({ namespace: "a", ownerReferences: [owner, { ...owner }] }),
  );
  expect(metadata).toEqual({ name: "a", ownerReferences: [owner] });
});

it("knows clusterName up to 1.24", () => {
  expect(Box.validate(box({ clusterName: "a" }), { kubernetesVersion: "1.24" }).valid).toBe(true);
});

it("warns of what passes create but misleads", () => {
  const metadata = { name: "", generateName: "a-", ownerReferences: [owner, owner], managedFields: [{ manager: "a" }] };
  expect(warnings(Box.validate(box(metadata)))).toEqual([
    "metadata.generateName",
    "metadata.managedFields",
    "metadata.ownerReferences[1]",
  ]);
});

const deletionTimestamp = "2030-01-01T00:00:00Z";

it.each([
  [{ uid: "1", namespace: "a", deletionTimestamp }, {}, []],
  [{}, { name: "b" }, ["name Invalid"]],
  [{ namespace: "a", uid: "1" }, { namespace: "b", uid: "2" }, ["namespace Invalid", "uid Invalid"]],
  [{}, { deletionTimestamp }, ["deletionTimestamp Invalid"]],
  [{ deletionTimestamp }, { finalizers: ["a/b"] }, ["finalizers Forbidden"]],
  [{}, { finalizers: ["a/b"], labels: { a: "-" } }, ["labels Invalid"]],
])("judges the update of %j to %j", (before, after, expected) => {
  expect(causes(Box.validateUpdate(box(before), box(after)))).toEqual(expected.map((cause) => `metadata.${cause}`));
});

it.each([
  [{ key: "a", operator: "In", values: ["b"] }, []],
  [{ key: "a", operator: "In" }, ["values Required"]],
  [{ key: "a", operator: "Exists", values: ["b c"] }, ["values Forbidden", "values[0] Invalid"]],
  [{}, ["key Invalid", "operator Invalid"]],
])("judges the requirement %j", (requirement, expected) => {
  const result = Box.validate({ ...box(), selector: { matchExpressions: [requirement] } });
  expect(causes(result)).toEqual(expected.map((cause) => `selector.matchExpressions[0].${cause}`));
});

it("judges conditions", () => {
  const ready = { type: "Ready", status: "True", reason: "Up", lastTransitionTime: deletionTimestamp };
  expect(
    causes(Box.validate({ ...box(), conditions: [ready, { type: "Ready", status: "Yes", reason: "1" }] })),
  ).toEqual([
    "conditions[1].lastTransitionTime Required",
    "conditions[1].reason Invalid",
    "conditions[1].status NotSupported",
    "conditions[1].type Duplicate",
  ]);
});
