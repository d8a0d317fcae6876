import { isCelList, isCelUint } from "@bufbuild/cel";
import { encodeBase64 } from "@kubewright/core-utils";
import { callStandard } from "../evaluator/standard.js";
import { cargoOf, entriesOf, fail, itemsOf, type Value } from "../evaluator/values.js";

/** What a mutation has built, as JSON. An initialiser inside another must have the name of its place there. */
export function toJson(value: Value, place?: string): unknown {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  if (typeof value !== "object" || value === null) return value;
  if (isCelUint(value)) return toJson(value.value);
  if (value instanceof Uint8Array) return encodeBase64(value);
  if (isCelList(value)) return itemsOf(value).map((item) => toJson(item, place));

  const cargo = cargoOf(value);
  const typeName = cargo?.type === "initialiser" ? cargo.content.typeName : undefined;
  if (typeName && place && typeName !== place) fail(`${typeName}{…} stands where ${place}{…} belongs`);
  const entries = entriesOf(value);
  if (!entries)
    return cargo ? fail(`a value of the type ${cargo.type} cannot be written`) : callStandard("string", [value]);
  const placeOf = (key: string) => (typeName === "JSONPatch" ? undefined : typeName ? `${typeName}.${key}` : place);
  return Object.fromEntries(
    [...entries].map(([key, member]) =>
      typeof key === "string" ? [key, toJson(member, placeOf(key))] : fail("the keys of a map must be strings"),
    ),
  );
}
