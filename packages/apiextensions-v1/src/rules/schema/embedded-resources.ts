/** A default that is, holds or fills in an embedded resource must make a proper object of it. */

import { pathSegment } from "@kubewright/core-utils";
import { type Check, must, type Place } from "@kubewright/core-utils/rules";
import { errorsAs, kindName } from "@kubewright/core-utils/shared";
import { ObjectMeta } from "@kubewright/meta-v1/shapes";
import { objectMeta } from "@kubewright/meta-v1/shared";
import { isMap } from "./scalars.js";
import { type Schema, single } from "./walk.js";

const typeMeta: Readonly<Record<string, Check<unknown>>> = {
  apiVersion: must(
    (text) => typeof text === "string" && /^(?!$)[^/]*(?:\/[^/]*)?$/.test(text),
    "must be a version, or a group and a version such as apps/v1",
  ),
  kind: must(
    (text) => typeof text === "string" && kindName.test(text),
    "must be the name of a kind, such as ConfigMap",
  ),
};

const metadataRules = objectMeta({ name: pathSegment, namespaced: true, anyFinalizers: true, embedded: true });

function checkResource(resource: Record<string, unknown>, at: Place): void {
  for (const [name, check] of Object.entries(typeMeta)) {
    if (name in resource) check(resource[name], at.field(name));
    else at.field(name).required("is required in an embedded resource");
  }
  const { decodes, errors } = errorsAs(ObjectMeta, metadataRules, resource.metadata ?? {}, at);
  for (const { field, reason, message, path } of errors) {
    const place = at.field("metadata").inside(...path);
    const named = decodes ? place.called((above) => `${above}.${field}`) : place;
    // The message has the offending value already.
    named.sensitive().report(decodes ? reason : "FieldValueInvalid", message);
  }
}

export function checkResourcesIn(schema: Schema, value: unknown, at: Place, isResource: boolean): void {
  const descend = (inside: Schema | undefined, member: unknown, place: Place): void =>
    inside && checkResourcesIn(inside, member, place, inside["x-kubernetes-embedded-resource"] ?? false);
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) descend(single(schema.items), item, at.index(index));
  }
  if (!isMap(value)) return;
  if (isResource) checkResource(value, at);
  for (const name in value) {
    const property = schema.properties?.[name];
    if (property) descend(property, value[name], at.field(name));
    else descend(single(schema.additionalProperties), value[name], at.entry(name));
  }
}

/** For the default of a resource's apiVersion, kind or metadata, or of the part of it that `path` leads to. */
export function checkResourceField([name, ...below]: readonly (string | 0)[], value: unknown, at: Place): void {
  const whole = below.reduceRight((part, key) => (key === 0 ? [part] : { [key]: part }), value);
  if (name !== "metadata") typeMeta[String(name)]?.(whole, at);
  else {
    for (const { field, message } of errorsAs(ObjectMeta, metadataRules, whole, at).errors) {
      at.sensitive().invalid(`must make valid metadata, but ${field || "it"} ${message}`);
    }
  }
}
