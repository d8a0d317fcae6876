import type { Explanations } from "./index.js";

/** The families of errors, and what the checker itself finds. */
export const writeCodes: Explanations = {
  "object/decode": {
    summary: "A field is unknown, or its value has the wrong type",
    details:
      "The server cannot read the object, so none of its rules has run yet. Look for a misspelt or wrongly indented field, or a number that needs quotes. `kubewright explain KIND.FIELD` lists the fields.",
  },
  "object/rule": {
    summary: "A value breaks one of the server's rules for this kind",
    details:
      "The object can be read, but the server refuses it: a required field is missing, a value is out of range or malformed, or two fields contradict each other. The message says what would be right.",
  },
  "object/cel": {
    summary: "A CEL expression does not compile, costs too much, or is not satisfied",
    details:
      "In a policy, a webhook, a device selector or a CustomResourceDefinition, the server refuses the expression itself; bounds such as maxItems and maxLength lower its cost. In a custom resource, a rule of its definition does not hold.",
  },
  "object/too-large": {
    summary: "The object is larger than any request that the server takes",
    details: "A request's body may have 3 MiB. Split the object, or keep its data outside the cluster.",
  },
  "object/not-checked": {
    summary: "The object, or a part of it, was not checked",
    details: "The server may still refuse it. The message says what is missing for a full check.",
  },
  "patch/partial-atomic-value": {
    summary: "A patch gives only a part of a value that is replaced whole",
    details:
      "Server-side apply does not merge a list without keys, or an object such as a secretKeyRef, so what the patch leaves out of it would be missing. Give the whole value.",
  },
  "update/rule": {
    summary: "The object is valid by itself, but not as a change to the stored one",
    details:
      "Most often an immutable field has changed, such as a Deployment's selector. Keep the old value, or delete the object and create it anew.",
  },
  "update/not-compared": {
    summary: "The object was not compared with the one that it replaces",
    details:
      "A change to an immutable field would go unnoticed. The message says why the two could not be compared, such as another apiVersion on the old side.",
  },
  "kind/missing": {
    summary: "The object does not say what it is",
    details: "Every object needs `apiVersion` and `kind`, as strings and spelt in just that way.",
  },
  "kind/unknown": {
    summary: "No server has this apiVersion and kind",
    details:
      "The group is built in, or its definition was given, and it has no such kind or version. Look for a misspelling, or a kind that belongs to another group.",
  },
  "kind/no-definition": {
    summary: "There is no usable CustomResourceDefinition for this kind",
    details: "The object was not checked. Give its definition with `--crd`, or as one of the checker's `definitions`.",
  },
  "kind/not-writable": {
    summary: "The server does not take this sort of write for this kind",
    details:
      "A Scale or an Eviction is sent to another object's subresource, a review can only be created, and a ComponentStatus only read.",
  },
  "apply/repeated-key": {
    summary: "Two items of a list have the same key",
    details:
      "A create takes the list, but server-side apply merges it by key and refuses a repeat, such as two environment variables with one name. Remove one of the items.",
  },
  "apply/missing-key": {
    summary: "An item of a list has no key",
    details:
      "A create takes an empty or null item here, but server-side apply merges the list by key and refuses it. Remove the item; a stray `-` in YAML makes one.",
  },
  "apply/null": {
    summary: "A field of a custom resource is null",
    details:
      "A create drops a null that the schema does not allow, but server-side apply refuses it. In YAML, a key with nothing after it is null. Leave the field out, or write `{}` or `[]`.",
  },
  "apply/server-metadata": {
    summary: "The object has metadata that belongs to the server",
    details:
      "It was probably saved from a cluster. Server-side apply refuses `managedFields`, and a `uid` unless that very object still exists. Remove them.",
  },
  "apply/merged-object": {
    summary: "What server-side apply makes of the stored object and this one is invalid",
    details:
      "Apply keeps fields that the server filled in, such as `rollingUpdate` when a Deployment moves to `Recreate`, and leaves null where it empties an object. Make the change with a patch that removes the field, or leave the emptied object out.",
  },
  "apply/too-big-for-client-side": {
    summary: "The object is too big for client-side apply",
    details:
      "Plain `kubectl apply` keeps a copy of the object in an annotation, and annotations may have 256 KiB in all. Use `kubectl apply --server-side` or `kubewright apply`.",
  },
};
