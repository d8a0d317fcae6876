import { ContainerSchema, PodTemplateSpecSchema, ResourceRequirementsSchema, SecretSchema } from "@kubewright/core-v1";
import { ConditionSchema, LabelSelectorSchema } from "@kubewright/meta-v1";
import * as z from "zod";
import { defineCustomResource } from "../../src/define/index.js";

export const withSpec = (spec, options = {}) =>
  defineCustomResource({
    group: "example.com",
    version: "v1",
    names: { kind: "Site", plural: "sites" },
    spec,
    ...options,
  });

const UUID = "123e4567-e89b-42d3-a456-426614174000";
const ready = { type: "Ready", status: "True", reason: "Up", lastTransitionTime: "2030-01-31T12:00:00Z" };
const pod = (container) => ({
  metadata: { labels: { a: "b" } },
  spec: { containers: [{ name: "web", image: "web", ...container }] },
});

/** Schemas, each with values that zod takes and values that it refuses. */
export const SAMPLES = {
  text: [z.string().min(2).max(3), ["ab", "abc"], ["a", "abcd", 1]],
  length: [z.string().length(2), ["ab"], ["a", "abc"]],
  patterns: [z.string().regex(/^a/).regex(/z$/), ["az"], ["a", "z", "az\n"]],
  spaces: [z.string().regex(/^\S+\s[\s-]$/), ["a\u00a0\v", "a -"], ["\u2003  ", "abc"]],
  dot: [z.string().regex(/^.[.][\s\S]\u00e9\/$/), ["a.\né/"], ["\r.xé/", "axxé/"]],
  bracket: [z.string().regex(/^[[:alpha:]]$/), [":]", "[]"], ["x"]],
  letters: [z.string().regex(/^\p{Lu}\p{Script=Greek}\u{1F600}$/u), ["Äλ😀"], ["äλ😀"]],
  affixes: [z.string().startsWith("a.").endsWith("$").includes("(", { position: 3 }), ["a.\n($"], ["a.($", "axx($"]],
  lowercase: [z.string().lowercase(), ["a1"], ["aB"]],
  template: [z.templateLiteral([z.int(), "px"]), ["12px"], ["px"]],
  email: [z.email(), ["a.b@example.com"], ["a@b", "A <a@example.com>"]],
  hostname: [z.hostname(), ["my-host", "a.example.com"], ["-a", "a_b", "a.".repeat(130)]],
  url: [z.url(), ["https://example.com/a?b", "oci://example.com/a"], ["/path", "nothing"]],
  uuid: [z.uuid(), [UUID], [UUID.replaceAll("-", ""), "x"]],
  time: [z.iso.datetime(), ["2030-01-31T12:00:00Z"], ["2030-01-31T12:00:00+01:00", "2030-02-31T12:00:00Z"]],
  offset: [z.iso.datetime({ offset: true }), ["2030-01-31T12:00:00.5+01:00"], ["2030-01-31"]],
  local: [z.iso.datetime({ local: true }), ["2030-01-31T12:00:00"], ["2030-01-31"]],
  day: [z.iso.date(), ["2030-01-31"], ["2030-13-01"]],
  ipv4: [z.ipv4(), ["10.0.0.1"], ["10.0.0.01", "::1"]],
  ipv6: [z.ipv6(), ["::1"], ["10.0.0.1"]],
  cidr: [z.cidrv4(), ["10.0.0.0/8"], ["::/0"]],
  cidr6: [z.cidrv6(), ["::/0"], ["10.0.0.0/8"]],
  base64: [z.base64(), ["", "YQ=="], ["YQ", "*"]],
  hex: [z.hex(), ["ff"], ["g"]],
  int: [z.int().positive().max(10).multipleOf(2), [2, 10], [0, 3, 12, 2.5, "2"]],
  int32: [z.int32(), [-(2 ** 31)], [2 ** 31]],
  rounded: [z.int().gt(-0.5).lt(2.5), [0, 2], [-1, 3]],
  number: [z.number().min(0).lt(1), [0, 0.5], [1, -0.5]],
  fraction: [z.number().min(0.5).lt(1.5), [0.5, 1], [0, 1.5, 2]],
  negative: [z.number().gt(-1.5).max(-0.5), [-1, -0.5], [0, -1.5]],
  float32: [z.float32(), [1, 0.5], [1e39]],
  flag: [z.boolean(), [true, false], ["true"]],
  choice: [z.enum(["a", "b"]), ["a"], ["c", 1]],
  literals: [z.union([z.literal(1), z.literal([2, 3])]), [1, 3], [4, 1.5]],
  fractions: [z.literal([0.5, 1]), [0.5, 1], [1.5, 0]],
  mixed: [z.literal(["all", 1]), ["all", 1], ["1", 2]],
  nullableChoice: [z.enum(["a", "b"]).nullable(), ["a", null], ["c"]],
  orNull: [z.union([z.string(), z.null()]), ["a", null], [1]],
  intOrString: [z.union([z.int().min(1), z.string().endsWith("%")]), [1, "5%"], [0, "5", 1.5, true]],
  intOrWord: [z.union([z.literal("auto"), z.int()]), ["auto", 3], ["automatic"]],
  anything: [z.unknown(), [1, "a", null, { a: [{ b: null }] }], []],
  loose: [z.looseObject({ a: z.int() }), [{ a: 1, b: { c: 1 } }], [{ b: 1 }]],
  freeMap: [z.record(z.string(), z.unknown()), [{ a: { b: 1 } }], [[]]],
  enumKeys: [z.record(z.enum(["a", "b"]), z.int()), [{ a: 1, b: 2 }], [{ a: 1 }, { a: 1, b: 2, c: 3 }]],
  someKeys: [z.partialRecord(z.enum(["a", "b"]), z.int()), [{}, { a: 1 }], [{ c: 3 }]],
  lazy: [z.lazy(() => z.array(z.string()).min(1).readonly()), [["a"]], [[]]],
  resources: [
    ResourceRequirementsSchema,
    [{ limits: { cpu: 2, memory: "1.5Gi", x: "1e3" }, claims: [{ name: "a" }] }],
    [{ limits: { cpu: "two" } }, { limits: { cpu: true } }, { limit: {} }],
  ],
  picked: [
    ContainerSchema.pick({ name: true, ports: true })
      .extend({ tier: z.enum(["a"]) })
      .partial(),
    [{}, { tier: "a", ports: [{ containerPort: 80, protocol: "UDP" }] }],
    [{ image: "a" }, { ports: [{}] }, { ports: [{ containerPort: 2 ** 31 }] }],
  ],
  bytes: [SecretSchema.shape.data.unwrap(), [{ a: "", b: "YQ==" }], [{ a: "*" }]],
  selector: [
    LabelSelectorSchema,
    [{ matchLabels: { a: "b" } }],
    [{ matchExpressions: [{ key: "a", operator: "Is" }] }],
  ],
  conditions: [z.array(ConditionSchema), [[ready]], [[{ ...ready, lastTransitionTime: "now" }], [{ type: "Ready" }]]],
  podTemplate: [
    PodTemplateSpecSchema,
    [pod({ readinessProbe: { httpGet: { port: "http" } } }), pod({ livenessProbe: { tcpSocket: { port: 80 } } })],
    [pod({ imagePullPolicy: "Often" }), pod({ livenessProbe: { tcpSocket: { port: 1.5 } } }), { spec: {} }],
  ],
};
