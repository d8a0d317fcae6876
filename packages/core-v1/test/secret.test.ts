import { UNKNOWN } from "@kubewright/core-utils";
import { causes } from "@kubewright/testing";
import { describe, expect, it } from "vitest";
import { ConfigMap, Secret } from "../src/generated/index.js";

const named = (body: object) => ({ metadata: { name: "a" }, ...body });
const registry = (text: unknown) => ({
  type: "kubernetes.io/dockerconfigjson",
  stringData: { ".dockerconfigjson": text },
});
const mebibyte = "x".repeat(1024 * 1024);

describe("Secret", () => {
  it.each([
    [{ type: "example.com/anything" }, []],
    [{ data: { "a/b": "AAAA" }, stringData: { "..a": "a" } }, ["data[..a] Invalid", "data[a/b] Invalid"]],
    [{ type: "kubernetes.io/tls", data: { "tls.crt": "" } }, ["data[tls.key] Required"]],
    [{ type: "kubernetes.io/tls", data: { "tls.crt": "" }, stringData: { "tls.key": "" } }, []],
    [{ type: "kubernetes.io/basic-auth" }, ["data[password] Required", "data[username] Required"]],
    [{ type: "kubernetes.io/basic-auth", stringData: { password: "" } }, []],
    [{ type: "kubernetes.io/ssh-auth", data: { "ssh-privatekey": "" } }, ["data[ssh-privatekey] Required"]],
    [
      { type: "kubernetes.io/service-account-token" },
      ["metadata.annotations[kubernetes.io/service-account.name] Required"],
    ],
    [{ type: "kubernetes.io/dockercfg" }, ["data[.dockercfg] Required"]],
    [registry("null"), []],
    [registry('{"a":1e999}'), ["data[.dockerconfigjson] Invalid"]],
    [registry("[]"), ["data[.dockerconfigjson] Invalid"]],
    [registry("\ufeff{}"), ["data[.dockerconfigjson] Invalid"]],
    [{ ...registry("{}"), data: { ".dockerconfigjson": "AAAA" } }, []],
  ])("judges %j", (body, expected) => {
    expect(causes(Secret.validate(named(body)))).toEqual(expected);
  });

  it("limits the size of the values together", () => {
    expect(causes(Secret.validate(named({ stringData: { a: mebibyte } })))).toEqual([]);
    expect(causes(Secret.validate(named({ stringData: { a: mebibyte }, data: { b: "AA==" } })))).toEqual([
      "data TooLong",
    ]);
  });

  it.each([false, true])("points into stringData and shows no value (patch: %s)", (partial) => {
    const { issues } = Secret.validate(named(registry("hunter2")), { partial });
    expect(issues.map(({ path }) => path)).toEqual([["stringData", ".dockerconfigjson"]]);
    expect(JSON.stringify(issues)).not.toMatch(/hunter2|aHVudGVyMg/);
  });

  it.each([{ data: { a: "hunter2!" } }, { stringData: { a: ["hunter2"] } }, { stringData: "hunter2" }])(
    "shows no value when %j does not decode",
    (body) => {
      const result = Secret.validate(named(body));
      expect(result.valid).toBe(false);
      expect(JSON.stringify(result)).not.toContain("hunter2");
    },
  );

  it.each([
    [{ stringData: { pw: "abc", "hunter2!": null } }, "data", ["stringData"], "key number 2 "],
    [{ data: { "hunter2!": null }, stringData: { a: "b" } }, "data", ["data"], "key number 1 "],
    [{ hunter2: null }, "", [], "key number 2 "],
    [{ metadata: { name: "a", hunter2: "b" } }, "metadata", ["metadata"], "key number 2 "],
  ])("tells a key that may be part of a value by its position: %j", (body, field, path, position) => {
    for (const partial of [false, true]) {
      const { issues } = Secret.validate(named(body), { partial });
      expect(issues).toMatchObject([{ severity: "error", field, path, message: expect.stringContaining(position) }]);
      expect(JSON.stringify(issues)).not.toContain("hunter2");
    }
  });

  it("names a misspelt field, and keeps a bad key out of the message", () => {
    expect(Secret.validate(named({ stringdata: {} })).issues[0]?.message).toContain('did you mean "stringData"');
    expect(Secret.validate(named({ stringData: { "hunter2!": "a" } })).issues[0]?.message).not.toContain("hunter2");
  });

  it.each([
    registry(UNKNOWN),
    { type: "kubernetes.io/tls", stringData: UNKNOWN },
    { type: "kubernetes.io/tls", data: UNKNOWN, stringData: { a: "b" } },
  ])("waits for what is not known (%#)", (body) => expect(causes(Secret.validate(named(body)))).toEqual([]));

  it.each([
    [{ immutable: true }, { immutable: true, data: {} }, []],
    [{ immutable: true, metadata: { name: "a", uid: "1" } }, { immutable: true, data: {} }, ["data Forbidden"]],
    [{}, { type: "example.com/other" }, ["type Invalid"]],
    [{ data: { a: "Yg==" } }, { data: { a: "Yw==" }, immutable: true }, []],
    [{ data: { a: "Yg==" }, immutable: true }, { stringData: { a: "b" }, immutable: true }, []],
    [{ data: { a: "Yg==" }, immutable: true }, { data: { a: "Yg==\n" }, immutable: true }, []],
    [
      { stringData: { a: "b" }, immutable: true },
      { stringData: { a: "c" } },
      ["data Forbidden", "immutable Forbidden"],
    ],
  ])("judges the change of %j to %j", (before, after, expected) => {
    expect(causes(Secret.validateUpdate(named(before), named(after)))).toEqual(expected);
  });

  it("stores stringData in data", () => {
    const stored = Secret.withDefaults({ metadata: { name: "a" }, data: { a: "AA==" }, stringData: { a: "é" } });
    expect([stored.type, stored.data, stored.stringData]).toEqual(["Opaque", { a: "w6k=" }, undefined]);
  });
});

describe("ConfigMap", () => {
  it.each([
    [{ data: { ".a": "", constructor: "" }, binaryData: { toString: "" } }, []],
    [{ data: { "a b": "" }, binaryData: { ".": "" } }, ["binaryData[.] Invalid", "data[a b] Invalid"]],
    [{ data: { a: "" }, binaryData: { a: "" } }, ["data[a] Invalid"]],
    [{ data: { a: mebibyte }, binaryData: { b: "AA==" } }, ["[] TooLong"]],
  ])("judges case %#", (body, expected) => {
    expect(causes(ConfigMap.validate(named(body)))).toEqual(expected);
  });

  it("keeps an immutable one as it is", () => {
    const before = named({ immutable: true, data: { a: "b" } });
    expect(causes(ConfigMap.validateUpdate(before, { ...before, binaryData: { c: "" } }))).toEqual([
      "binaryData Forbidden",
    ]);
  });
});

it.each([ConfigMap, Secret])(
  "checks every key of a large $kind",
  (kind) => {
    const data = Object.fromEntries(Array.from({ length: 50_000 }, (_, index) => [`key-${index}`, "AAAA"]));
    expect(causes(kind.validate(named({ data: { ...data, "last!": "AAAA" } })))).toEqual(["data[last!] Invalid"]);
  },
  20_000,
);
