import { dns1035Label, type Place, pathSegment, textFormat } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import { objectMeta } from "@kubewright/meta-v1/shared";
import type { Schema } from "../schema.js";
import { eachValueWhere } from "./walk.js";

const eachEmbedded = eachValueWhere((schema) => schema["x-kubernetes-embedded-resource"] === true);

const TYPE_META = {
  apiVersion: textFormat((text) =>
    /^[^/]*\/?[^/]*$/.test(text) && text ? undefined : "must be a version, or group/version",
  ),
  kind: textFormat((text) =>
    dns1035Label.test(text.toLowerCase()) ? undefined : 'must be letters, digits and "-", beginning with a letter',
  ),
};

const metadataRules = objectMeta({ name: pathSegment, namespaced: true, anyFinalizers: true, embedded: true });

/** An `x-kubernetes-embedded-resource` is a whole object, though it may go without a name. */
export function checkEmbeddedResources(schema: Schema, value: unknown, top: Place): void {
  eachEmbedded(schema, value, top, (_, resource, at) => {
    if (!isObject(resource)) return;
    for (const [name, format] of Object.entries(TYPE_META)) {
      at.separately(() => {
        const text = resource[name];
        if (typeof text === "string") format(text, at.field(name));
        else at.field(name).required("is required in an embedded resource, as a string");
      });
    }
    if (isObject(resource.metadata)) metadataRules(resource.metadata, at.field("metadata"));
  });
}
