import {
  all,
  between,
  changes,
  defineKind,
  each,
  exactlyOneOf,
  fields,
  immutable,
  oneOf,
  orZero,
  required,
  uniqueBy,
  when,
} from "../src/index.js";
import * as s from "../src/shape.js";

const bulb = s.struct("Bulb", () => [
  ["name", s.string, { required: true, zero: "written" }],
  ["watts", s.int32, { zero: "omitted" }],
]);

export const specShape = s.struct("LampSpec", () => [
  ["mode", s.enumeration("On", "Off", "Timer"), { zero: "omitted" }],
  ["minutes", s.int64],
  ["level", s.int32],
  ["peakLevel", s.int32],
  ["bulbs", s.list(bulb, "name"), { zero: "omitted" }],
  ["nodeSelector", s.map(s.string), { zero: "omitted" }],
  ["power", s.quantity],
  ["builtAt", s.time],
  ["battery", s.boolean],
  ["mains", s.boolean],
  ["extra", s.json],
  ["colour", s.string, { since: 33 }],
  ["flicker", s.boolean, { gate: { name: "Flicker", onSince: 35 } }],
]);

const metadata = s.struct("Metadata", () => [
  ["name", s.string],
  ["uid", s.string],
]);

/** A small kind that uses each feature of shapes. */
export const Lamp = defineKind({
  apiVersion: "example.com/v1",
  kind: "Lamp",
  plural: "lamps",
  namespaced: false,
  verbs: ["create"],
  subresources: ["status"],
  releases: { since: 30, until: 36, newest: 36, deprecatedSince: 36, replacement: "example.com/v2 Lamp" },
  shape: s.struct("Lamp", () => [
    ["apiVersion", s.string],
    ["kind", s.string],
    ["metadata", metadata, { zero: "written" }],
    ["spec", specShape, { zero: "written" }],
    ["status", bulb],
    ["codes", s.map(s.int32)],
  ]),
  defaults({ spec }) {
    spec.mode ??= "On";
    if (spec.level !== undefined) spec.peakLevel ??= spec.level;
  },
  behaviour: {
    ratchetsByRule: true,
    secretFields: ["codes"],
    always: fields({
      spec: all(
        fields({
          mode: oneOf("On", "Off", { value: "Timer", since: 34 }),
          peakLevel: between(1, 10),
          bulbs: all(uniqueBy("name"), each(fields({ name: required, watts: orZero(between(1, 100)) }))),
        }),
        when((spec) => spec.mode === "Timer", fields({ minutes: required })),
        when(
          (spec) => spec.mode !== "Timer" && spec.minutes !== undefined,
          (_, at) => at.field("minutes").forbidden("needs the mode Timer"),
        ),
        exactlyOneOf("battery", "mains"),
      ),
    }),
    update: changes({ spec: changes({ power: immutable, nodeSelector: immutable, builtAt: immutable }) }),
    statusUpdate: (after, _, at) => fields({ status: fields({ name: required }) })(after, at),
  },
});

export const lamp = (spec = {}) => ({ metadata: { name: "desk" }, spec: { mains: true, ...spec } });
