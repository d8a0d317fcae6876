import { itemsAt, type JsonObject, type Path, valueAt, withValue } from "../json.js";
import { nameOf } from "./resource.js";

const matchesNothing = { matchLabels: { "kubewright.example.com/never-set": "true" } };

const selectingNothing = (path: Path) => (object: JsonObject) =>
  withValue(object, [...path, "objectSelector"], matchesNothing);

const without =
  (...paths: Path[]) =>
  (object: JsonObject) =>
    paths.reduce((rest, path) => withValue(rest, path, undefined), object);

const webhooksSelectingNothing = (object: JsonObject) =>
  itemsAt(object, ["webhooks"]).reduce<JsonObject>((rest, _, i) => selectingNothing(["webhooks", i])(rest), object);

const policySelectingNothing = selectingNothing(["spec", "matchConstraints"]);
const bindingSelectingNothing = selectingNothing(["spec", "matchResources"]);
const neverTheDefault = without(["metadata", "annotations"]);

/** Kinds that act on other requests once stored, and how to keep each from it. Quotas get a namespace of their own. */
const disarmers: Readonly<Record<string, (object: JsonObject) => JsonObject>> = {
  MutatingWebhookConfiguration: webhooksSelectingNothing,
  ValidatingWebhookConfiguration: webhooksSelectingNothing,
  MutatingAdmissionPolicy: policySelectingNothing,
  ValidatingAdmissionPolicy: policySelectingNothing,
  MutatingAdmissionPolicyBinding: bindingSelectingNothing,
  ValidatingAdmissionPolicyBinding: bindingSelectingNothing,
  APIService: without(["spec", "service"], ["spec", "caBundle"], ["spec", "insecureSkipTLSVerify"]),
  CustomResourceDefinition: without(["spec", "conversion"]),
  StorageClass: neverTheDefault,
  IngressClass: neverTheDefault,
  PriorityClass: without(["globalDefault"]),
  // Ties go to the first name, and the built-in schema with this precedence matches every request.
  FlowSchema: (object) =>
    withValue(withValue(object, ["spec", "matchingPrecedence"], 10_000), ["metadata", "name"], `z-${nameOf(object)}`),
};

export const actsOnOtherRequests = (kind: string): boolean => Object.hasOwn(disarmers, kind);

/** A version of a seed that is safe to store. */
export const inert = (seed: JsonObject): JsonObject => disarmers[String(seed.kind)]?.(seed) ?? seed;

/** Renames a cluster-wide object so that runs which share a server do not meet. */
export function uniquelyNamed(object: JsonObject, tag: string): JsonObject {
  const name = nameOf(object);
  const rename = (to: string) => withValue(object, ["metadata", "name"], to);
  if (name === "" || object.kind === "IPAddress") return object;
  if (object.kind !== "CustomResourceDefinition" && object.kind !== "APIService") return rename(`${name}-${tag}`);
  // These two are named after their group.
  const group = `${tag}.${valueAt(object, ["spec", "group"])}`;
  return withValue(rename(`${name.split(".")[0]}.${group}`), ["spec", "group"], group);
}
