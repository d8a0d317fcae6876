import { causes, warnings } from "@kubewright/testing";
import { expect, it } from "vitest";
import {
  LocalSubjectAccessReview,
  SelfSubjectAccessReview,
  SelfSubjectRulesReview,
  SubjectAccessReview,
} from "../src/generated/index.js";

const user = "shopper";
const url = { nonResourceAttributes: {} };
const inShop = { user, resourceAttributes: { namespace: "shop" } };

it.each([
  [SubjectAccessReview, { metadata: { uid: "1", labels: {} }, spec: { user, ...url } }, []],
  [SubjectAccessReview, { metadata: { name: "a" }, spec: inShop }, ["metadata Invalid"]],
  [SubjectAccessReview, { spec: {} }, ["spec.resourceAttributes Invalid", "spec.user Invalid"]],
  [SubjectAccessReview, { spec: { ...inShop, ...url } }, ["spec.nonResourceAttributes Invalid"]],
  [LocalSubjectAccessReview, { metadata: { namespace: "shop" }, spec: inShop }, []],
  [
    LocalSubjectAccessReview,
    { metadata: { namespace: "default" }, spec: inShop },
    ["spec.resourceAttributes.namespace Invalid"],
  ],
  [LocalSubjectAccessReview, { spec: { user, ...url } }, ["spec.nonResourceAttributes Invalid"]],
  [SelfSubjectRulesReview, { spec: {} }, ["spec.namespace Required"]],
])("judges review %#", (kind, object, expected) => {
  expect(causes(kind.validate(object))).toEqual(expected);
});

it.each([
  [{ labelSelector: { requirements: [{ key: "a", operator: "Future" }] } }, []],
  [{ labelSelector: {} }, ["labelSelector.requirements Required"]],
  [
    { labelSelector: { requirements: [{ key: "-", operator: "Exists" }] } },
    ["labelSelector.requirements[0].key Invalid"],
  ],
  [
    { fieldSelector: { rawSelector: "a=b", requirements: [{ key: "-", operator: "Exists" }] } },
    ["fieldSelector.rawSelector Invalid"],
  ],
  [
    { fieldSelector: { requirements: [{ key: "a", operator: "In" }] } },
    ["fieldSelector.requirements[0].values Required"],
  ],
])("judges the selector in %j", (resourceAttributes, expected) => {
  const result = SelfSubjectAccessReview.validate({ spec: { resourceAttributes } });
  expect(causes(result)).toEqual(expected.map((cause) => `spec.resourceAttributes.${cause}`));
});

it("warns that 1.31 drops selectors", () => {
  const review = { spec: { resourceAttributes: { labelSelector: {} } } };
  const result = SelfSubjectAccessReview.validate(review, { kubernetesVersion: "1.31" });
  expect([causes(result), warnings(result)]).toEqual([[], ["spec.resourceAttributes.labelSelector"]]);
});
