/** JSON Schemas such as kubeconform reads, turned back into the definitions that they were made from. */
import { groupOf, quote } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";

const KEEPS_UNKNOWN = "x-kubernetes-preserve-unknown-fields";
const ALTERNATIVES = ["allOf", "anyOf", "oneOf"];
/** References can make a small file stand for a huge schema. */
const MOST_NODES = 500_000;

class Conversion {
  #nodes = 0;
  /** The converters close each object that has properties, except the root. */
  sawClosedObject = false;

  constructor(private readonly root: Fields) {}

  /**
   * @param open the references that are being followed; a definition cannot hold one that leads back
   * @param isAlternative under `anyOf` and its like, where a node only restricts values and has no fields of its own
   */
  node(given: unknown, open: readonly string[], isAlternative = false): Fields {
    if (++this.#nodes > MOST_NODES) throw new RangeError("the schema is too large once its references are followed");
    const anything = isAlternative ? {} : { [KEEPS_UNKNOWN]: true };
    if (!isObject(given)) return anything;
    const { $ref, ...own } = given;
    if (typeof $ref === "string") {
      return open.includes($ref)
        ? anything
        : this.node({ ...this.target($ref), ...own }, [...open, $ref], isAlternative);
    }
    const { properties, additionalProperties, items, not, ...rest } = own;
    const node = scalarKeywords(rest);
    for (const key of ALTERNATIVES) {
      const alternatives = node[key];
      if (Array.isArray(alternatives)) node[key] = alternatives.map((one) => this.node(one, open, true));
    }
    if (isObject(not)) node.not = this.node(not, open, true);
    if (isObject(items)) node.items = this.node(items, open, isAlternative);
    if (isObject(properties)) {
      // The converters take a field named `properties` for the keyword, and leave a `false` beside it.
      const fields = Object.entries(properties).filter(([, one]) => one !== false);
      node.properties = Object.fromEntries(fields.map(([name, one]) => [name, this.node(one, open, isAlternative)]));
    } else if (isObject(additionalProperties)) {
      node.additionalProperties = this.node(additionalProperties, open, isAlternative);
    }
    if (isAlternative) return node;

    const isClosed = additionalProperties === false && !own.patternProperties;
    this.sawClosedObject ||= isClosed;
    const isObjectOrAny = (node.type ?? "object") === "object" && !node["x-kubernetes-int-or-string"];
    if (isObjectOrAny && !isClosed && !node.additionalProperties) node[KEEPS_UNKNOWN] = true;
    if (node.type === "array") node.items ??= anything;
    return node;
  }

  private target(reference: string): Fields {
    const steps = reference
      .split("/")
      .map((step) => decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~"));
    const target = steps[0] === "#" ? valueAt(this.root, steps.slice(1)) : undefined;
    if (isObject(target)) return target;
    throw new RangeError(`the schema refers to ${quote(reference)}, which is not in it`);
  }
}

/** The keywords that later drafts of JSON Schema spell differently from OpenAPI 3.0. */
function scalarKeywords({ type, const: only, ...node }: Fields): Fields {
  const choices =
    Array.isArray(node.oneOf) && node.oneOf.every((one) => isObject(one) && Object.keys(one).length === 1)
      ? node.oneOf
      : [];
  const isChoiceOfTypes = type === undefined && choices.length > 0 && choices.every((one) => one.type);
  const all = [isChoiceOfTypes ? choices.map((one) => one.type) : (type ?? [])].flat(2);
  const types = [...new Set(all)].filter((one) => one !== "null").sort();
  if (String(types) === "integer,string") {
    node["x-kubernetes-int-or-string"] = true;
    if (isChoiceOfTypes) delete node.oneOf;
  } else if (types.length === 1) node.type = types[0];
  else if (types.length > 1 && !isChoiceOfTypes) node.anyOf ??= types.map((one) => ({ type: one }));
  if (all.includes("null")) node.nullable = true;
  if (only !== undefined) node.enum = [only];
  if (!Array.isArray(node.required)) delete node.required;
  for (const [exclusive, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (typeof node[exclusive] === "number") Object.assign(node, { [bound]: node[exclusive], [exclusive]: true });
  }
  return node;
}

/**
 * A CustomResourceDefinition that checks objects of one type as a JSON Schema does, with its CEL rules. A schema does
 * not tell a kind's scope or subresources, so the kind is namespaced, and its status is the server's. Throws a
 * `RangeError` for a schema that refers to another.
 *
 * @example
 * const definitions = [definitionFromSchema("example.com/v1", "Lamp", JSON.parse(text))];
 */
export function definitionFromSchema(apiVersion: string, kind: string, schema: object): object {
  const conversion = new Conversion(schema as Fields);
  const root = conversion.node(schema, ["#"]);
  const isWhole = conversion.sawClosedObject && isObject(root.properties) && !("additionalProperties" in schema);
  if (isWhole && !(KEEPS_UNKNOWN in schema)) delete root[KEEPS_UNKNOWN];
  const [group, plural] = [groupOf(apiVersion), `${kind.toLowerCase()}s`];
  const version = {
    name: apiVersion.slice(group.length + 1),
    served: true,
    storage: true,
    schema: { openAPIV3Schema: { ...root, type: "object" } },
    subresources: { status: {} },
  };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${group}` },
    spec: { group, names: { kind, plural }, scope: "Namespaced", versions: [version] },
  };
}
