/** Objects that hold a random expression, and whose estimated cost can be raised one unit at a time. */
import { DYN, named, objectOf, STRING } from "@kubewright/cel/shared/compiler";
import type { JsonObject } from "../json.js";
import type { Random } from "../mutate/random.js";
import { ExpressionWriter } from "./expressions.js";
import { listOf, mapOf, randomObject, randomSchema } from "./schemas.js";

/** The object, with this much added to the cost of its expression. */
export type Padded = (padding: number) => JsonObject;

/** More than any expression may cost. */
export const MOST_PADDING = 10_000_001;

/** A test that costs exactly `cost`, as a search among that many parts. */
const costing = (cost: number) => `'' in ''.split('', ${cost})`;

function randomDefinition(random: Random, release: number): Padded {
  const isRoot = random.chance(0.25);
  const depth = 1 + random.below(4);
  const { schema, type } =
    isRoot || random.chance(0.5) ? randomObject(random, depth, isRoot) : randomSchema(random, depth);
  const holders = isRoot
    ? []
    : Array.from({ length: random.pick([0, 0, 0, 1, 1, 2]) }, () => random.pick([listOf, mapOf]));
  const shells = holders.map((holder) => holder(random, {}));
  const optionalOldSelf = !holders.includes(listOf) && random.chance(0.1);
  const scope = new Map([["self", type]]);
  if (optionalOldSelf) scope.set("oldSelf", named("optional", type));
  else if (!holders.includes(listOf) && random.chance(0.2)) scope.set("oldSelf", type);

  const writer = new ExpressionWriter(random, { release });
  const isMessage = random.chance(0.1);
  const source = isMessage ? writer.write(STRING, scope, 3) : writer.condition(scope, 1 + random.below(4));
  const test = optionalOldSelf ? "oldSelf.hasValue()" : "true";
  // With these the schema's total is the nearer limit.
  const others = Array.from({ length: random.chance(0.08) ? 10 : 0 }, () => ({
    rule: costing(9_400_000 + random.below(500_000)),
  }));

  return (padding) => {
    const rule: JsonObject = isMessage
      ? { rule: test, messageExpression: `${costing(padding)} ? ${source} : ''` }
      : { rule: `${source} && ${test} && ${costing(padding)}` };
    const rules = [{ ...rule, ...(optionalOldSelf && { optionalOldSelf }) }];
    const spec = shells.reduce<JsonObject>(
      (inner, shell) => ({ ...shell, [shell.items ? "items" : "additionalProperties"]: inner }),
      { ...schema, "x-kubernetes-validations": isRoot ? [...rules, ...others] : rules },
    );
    const openAPIV3Schema = isRoot
      ? spec
      : { type: "object", properties: { spec }, "x-kubernetes-validations": others };
    return {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "samples.cel.example.com" },
      spec: {
        group: "cel.example.com",
        scope: "Namespaced",
        names: { kind: "Sample", plural: "samples" },
        versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema } }],
      },
    };
  };
}

const byDomain = (name: string) => named("map", STRING, named("map", STRING, named(name)));

function randomDeviceClass(random: Random, release: number, apiVersion: string): Padded {
  // An attribute may be used as a value of any type.
  const attributes = byDomain(random.pick(["string", "string", "int", "bool", DYN.name]));
  const device = objectOf(Object.entries({ driver: STRING, attributes, capacity: byDomain("Quantity") }));
  const writer = new ExpressionWriter(random, { release, hasBind: true });
  const source = writer.condition(new Map([["device", device]]), 1 + random.below(4));
  return (padding) => ({
    apiVersion,
    kind: "DeviceClass",
    metadata: { name: "sample" },
    spec: { selectors: [{ cel: { expression: `${source} && ${costing(padding)}` } }] },
  });
}

/** A policy's cost has no limit. Its `object` is untyped, which puts the type checker to a harder test. */
function randomPolicy(random: Random, release: number, apiVersion: string): Padded {
  const scope = new Map([
    ["authorizer", named("Authorizer")],
    ["object", randomObject(random, 3).type],
  ]);
  const expression = new ExpressionWriter(random, { release }).condition(scope, 1 + random.below(4));
  const resourceRules = [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }];
  return () => ({
    apiVersion,
    kind: "ValidatingAdmissionPolicy",
    metadata: { name: "sample" },
    spec: { matchConstraints: { resourceRules }, validations: [{ expression }] },
  });
}

type Generator = (random: Random, release: number, apiVersion: string) => Padded;

/** The kinds that get random expressions, each with its share of the cases. */
export const generators: ReadonlyMap<string, { readonly generate: Generator; readonly share: number }> = new Map([
  ["CustomResourceDefinition", { generate: randomDefinition, share: 0.6 }],
  ["DeviceClass", { generate: randomDeviceClass, share: 0.2 }],
  ["ValidatingAdmissionPolicy", { generate: randomPolicy, share: 0.2 }],
]);
