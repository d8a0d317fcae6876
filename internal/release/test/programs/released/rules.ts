import { deepStrictEqual, strictEqual } from "node:assert";
import {
  all,
  between,
  changes,
  defineKind,
  dnsLabel,
  each,
  fields,
  type Issue,
  immutable,
  isEmpty,
  type Place,
  type Rule,
  requiredAnd,
  uniqueBy,
} from "@kubewright/core-utils";
import * as s from "@kubewright/core-utils/shapes";

interface Bulb {
  name: string;
  watts?: number;
}

interface Lamp {
  apiVersion: "example.com/v1";
  kind: "Lamp";
  metadata: { name?: string; uid?: string };
  room?: string;
  tags?: { [key: string]: string };
  bulbs?: Bulb[];
}

const bulbShape = s.struct("Bulb", () => [
  ["name", s.string, { required: true }],
  ["watts", s.int32],
]);

const bulb: Rule<Bulb> = fields({ name: requiredAnd(dnsLabel), watts: between(1, 100) });

const tagged: Rule<Lamp> = (lamp, at: Place) => {
  const isKnown = at.separately(() => isEmpty(lamp.tags) && !at.run.inDoubt);
  if (isKnown && !at.partial && at.run.previous === undefined) at.field("tags").warn("is empty");
};

const Lamp = defineKind<Lamp>({
  apiVersion: "example.com/v1",
  kind: "Lamp",
  plural: "lamps",
  namespaced: false,
  verbs: ["create"],
  subresources: [],
  releases: { newest: 36 },
  shape: s.struct("Lamp", () => [
    ["apiVersion", s.string],
    ["kind", s.string],
    [
      "metadata",
      s.struct("Metadata", () => [
        ["name", s.string],
        ["uid", s.string],
      ]),
    ],
    ["room", s.string],
    ["tags", s.map(s.string)],
    ["bulbs", s.list(bulbShape, "name")],
  ]),
  defaults(lamp) {
    lamp.room ??= "hall";
  },
  behaviour: {
    always: all(fields({ bulbs: all(each(bulb), uniqueBy("name")) }), tagged),
    update: changes({ room: immutable }),
  },
});

const found = ({ issues }: { issues: readonly Issue[] }): string[] =>
  issues.map(({ severity, field, reason }) => `${severity} ${field} ${reason}`);

export async function main(): Promise<void> {
  const desk = Lamp.create({ metadata: { name: "desk" }, tags: { colour: "red" }, bulbs: [{ name: "a", watts: 40 }] });
  strictEqual(Lamp.withDefaults(desk).room, "hall");
  deepStrictEqual(found(Lamp.validate({ ...desk, tags: {}, bulbs: [{ name: "a", watts: 500 }, { name: "a" }] })), [
    "error bulbs[0].watts FieldValueInvalid",
    "error bulbs[1].name FieldValueDuplicate",
    "warning tags FieldValueInvalid",
  ]);
  deepStrictEqual(found(Lamp.validateUpdate(desk, { ...desk, room: "attic" })), ["error room FieldValueInvalid"]);
  const stored = { ...desk, metadata: { name: "desk", uid: "1" }, bulbs: [{ name: "a", watts: 500 }] };
  deepStrictEqual(found(Lamp.validateUpdate(stored, stored)), ["warning bulbs[0].watts FieldValueInvalid"]);
  deepStrictEqual(found(Lamp.validate({ metadata: { name: "desk" } }, { partial: true })), []);
}
