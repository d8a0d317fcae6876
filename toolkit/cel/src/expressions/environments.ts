/** What the expressions in built-in objects may name. */
import type { Environment } from "../compiler/check.js";
import { DEVICE_FUNCTIONS, JSON_PATCH_FUNCTIONS } from "../compiler/declarations.js";
import { ANY, BOOL, DYN, INT, named, objectOf, STRING, type Type } from "../compiler/types.js";

const object = (fields: Readonly<Record<string, Type>>) => objectOf(Object.entries(fields));
const texts = (...names: string[]) => Object.fromEntries(names.map((name) => [name, STRING]));
const STRINGS = named("list", STRING);
const TIMESTAMP = named("timestamp");

const KIND = object(texts("group", "version", "kind"));
const RESOURCE = object(texts("group", "version", "resource"));

const REQUEST = object({
  ...texts("name", "namespace", "operation", "subResource", "requestSubResource"),
  kind: KIND,
  requestKind: KIND,
  resource: RESOURCE,
  requestResource: RESOURCE,
  userInfo: object({ ...texts("username", "uid"), groups: STRINGS, extra: named("map", STRING, STRINGS) }),
  dryRun: BOOL,
  options: DYN,
});

const NAMESPACE = object({
  metadata: object({
    ...texts("name", "generateName", "namespace", "UID", "resourceVersion"),
    labels: named("map", STRING, STRING),
    annotations: named("map", STRING, STRING),
    creationTimestamp: TIMESTAMP,
    deletionTimestamp: TIMESTAMP,
    deletionGracePeriodSeconds: INT,
    generation: INT,
    finalizers: STRINGS,
  }),
  spec: object({ finalizers: STRINGS }),
  status: object({
    phase: STRING,
    conditions: named(
      "list",
      object({ ...texts("type", "status", "reason", "message"), lastTransitionTime: TIMESTAMP }),
    ),
  }),
});

export interface AdmissionOptions {
  readonly release: number;
  readonly hasParams?: boolean;
  readonly lacksAuthorizer?: boolean;
  /** The policy's own variables. */
  readonly variables?: ReadonlyMap<string, Type>;
}

export function admission({ release, hasParams, lacksAuthorizer, variables }: AdmissionOptions): Environment {
  const scope = new Map(Object.entries({ object: DYN, oldObject: DYN, request: REQUEST, namespaceObject: NAMESPACE }));
  if (hasParams) scope.set("params", DYN);
  if (variables) scope.set("variables", objectOf(variables));
  if (!lacksAuthorizer)
    scope.set("authorizer", named("Authorizer")).set("authorizer.requestResource", named("ResourceCheck"));
  return { variables: scope, release };
}

const JSON_PATCH: Type = { ...object({ ...texts("op", "path", "from"), value: DYN }), name: "JSONPatch" };

/** A mutation can also build a `JSONPatch{…}`, and an `Object{…}` with its parts, such as `Object.spec{…}`. */
export function mutation(options: AdmissionOptions): Environment {
  const objectType = (name: string) => {
    if (name === JSON_PATCH.name) return JSON_PATCH;
    return name === "Object" || name.startsWith("Object.") ? { ...named(name), isOpen: true } : undefined;
  };
  return { ...admission(options), functions: JSON_PATCH_FUNCTIONS, objectType };
}

const byDomainAndName = (value: Type) => named("map", STRING, named("map", STRING, value));

/** `isShareable` says that the gate DRAConsumableCapacity is on, which lets 1.34 take its variable in a new expression. */
export function deviceSelection(release: number, isStored: boolean, isShareable: boolean): Environment {
  const device = object({
    driver: STRING,
    attributes: byDomainAndName(ANY),
    capacity: byDomainAndName(named("Quantity")),
    ...(release >= (isStored || isShareable ? 34 : 35) && { allowMultipleAllocations: BOOL }),
  });
  return { variables: new Map([["device", device]]), release, isStored, functions: DEVICE_FUNCTIONS, hasBind: true };
}
