import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { connect } from "@kubewright/client";
import { customKind } from "@kubewright/crd";
import { generate } from "@kubewright/crd/generate";
import { resources } from "@kubewright/pulumi";
import { typeErrors } from "@kubewright/testing/type-errors";
import * as pulumi from "@pulumi/pulumi";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import {
  anyJson,
  definition,
  integer,
  intOrString,
  keyed,
  list,
  map,
  object,
  rules,
  text,
} from "../../../toolkit/crd/test/definitions.js";
import { isLive, useServer } from "../../../toolkit/crd/test/live.js";

const BREAKOUT =
  '*/ throw new Error("${`\\u{2028\u2028\n/* @ts-expect-error\n// @ts-nocheck\n@ts-expect-error\0\x1b\x7f\x85\u202e';
const ODD_NAMES = [
  "a-b",
  "a.b",
  "aB",
  "properties",
  "constructor",
  "toString",
  "__proto__",
  "",
  "1",
  "é",
  "default",
  "patch",
  BREAKOUT,
];

const backups = definition(
  "Backup",
  object(
    {
      spec: object(
        {
          mode: { ...text, enum: ["Full", "Incremental"], default: "Full", description: "How much is copied." },
          level: { ...integer, enum: [1, 2] },
          keep: { ...integer, ...rules({ rule: "self > 0", message: "must keep one" }) },
          note: { ...text, nullable: true },
          limit: intOrString,
          targets: keyed("name", { weight: integer }),
          gaps: list({ ...text, nullable: true }),
          tags: map(text),
          zones: { ...list(text), "x-kubernetes-list-type": "set" },
          window: object({ from: text, to: text }, { required: ["from"], "x-kubernetes-map-type": "atomic" }),
          ports: {
            ...list(object({ protocol: { ...text, default: "TCP" } })),
            "x-kubernetes-list-type": "map",
            "x-kubernetes-list-map-keys": ["protocol"],
          },
          values: object({ known: integer }, { ...anyJson, required: ["known"] }),
          manifest: object({}, { ...anyJson, "x-kubernetes-embedded-resource": true }),
          odd: object(
            Object.fromEntries(
              ODD_NAMES.map((name) => [name, object({ a: { ...text, enum: [BREAKOUT] } }, { description: BREAKOUT })]),
            ),
          ),
        },
        { required: ["keep", "mode"] },
      ),
      status: object({ phase: text }),
    },
    { required: ["spec"], description: BREAKOUT },
  ),
  { subresources: { status: {} } },
);

const open = object({ size: integer }, anyJson);
const GLOBALS = ["Array", "Error", "Function", "Object", "Promise", "Proxy", "Record", "Reflect", "Symbol"];
const namesakes = ["BackupSpec", "BackupPatch", "BackupSchema", "class", "my-kind", ...GLOBALS].map((kind) =>
  definition(kind, open, { deprecated: true, deprecationWarning: BREAKOUT }),
);
const definitions = [backups, ...namesakes];

const USAGE = `
import { connect } from "@kubewright/client";
import type { Live } from "@kubewright/core-utils";
import { resources } from "@kubewright/pulumi";
import * as group from "./example.com/v1/index.js";
import type * as typesOnly from "./types-only/example.com/v1/index.js";

const { Backup, Object: Open } = group;
const metadata = { name: "a" };
export const made: typesOnly.Backup = Backup.create({
  metadata,
  spec: { keep: 1, note: null, limit: "5%", gaps: [null], values: { known: 1, other: [] }, odd: { "a-b": {} } },
});
export const patch: group.BackupPatch = Backup.patch({ metadata, spec: { values: { other: 1 } } });
export const items: group.BackupList = Backup.list([made]);
export const mode = (live: Live<group.Backup>): "Full" | "Incremental" => live.spec.mode;
export const uid = (live: Live<group.Object>): string => live.metadata.uid;

export const namespace = (live: Live<group.Backup>): string => live.metadata.namespace;
export const name: string = Backup.create({ metadata, spec: { keep: 1 } }).metadata.name;
export const keep = Backup.schema.shape.spec.pick({ keep: true }).parse({ keep: 1 }).keep;

export async function unused() {
  // @ts-expect-error keep is required
  Backup.create({ metadata, spec: {} });
  // @ts-expect-error not one of the modes
  Backup.create({ metadata, spec: { keep: 1, mode: "Some" } });
  // @ts-expect-error not one of the levels
  Backup.create({ metadata, spec: { keep: 1, level: 3 } });
  // @ts-expect-error a named field keeps its type in an object that takes any other
  Open.create({ metadata, size: "1", other: 1 });

  const cluster = await connect();
  const keep: number = (await cluster.get(Backup, "a")).spec.keep;
  const resource = new (resources(group).Backup)("a", { spec: { keep: Promise.resolve(keep), note: null } });
  return resource.spec.mode;
}
`;

/** A project that has the generated code, and the packages that it needs. */
const project = mkdtempSync(join(tmpdir(), "kubewright-generate-"));
afterAll(() => rmSync(project, { recursive: true }));

function put(path: string, make: (target: string) => void): void {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  make(join(project, path));
}

const strictest = { strict: true, noUnusedLocals: true, exactOptionalPropertyTypes: true, verbatimModuleSyntax: true };
const compilerOptions = {
  ...strictest,
  module: "nodenext",
  target: "es2023",
  types: [],
  skipLibCheck: true,
  rootDir: ".",
  outDir: "dist",
};
const files = [
  ...generate(definitions),
  ...[...generate(definitions, { typesOnly: true })].map(([path, source]) => [`types-only/${path}`, source]),
  ["usage.ts", USAGE],
  ["package.json", '{ "type": "module" }'],
  ["tsconfig.json", JSON.stringify({ compilerOptions })],
];
for (const [path, source] of files) put(path, (target) => writeFileSync(target, source));
const own = fileURLToPath(new URL("..", import.meta.url));
for (const name of [
  "zod",
  ...["client", "core-utils", "crd", "meta-v1", "pulumi"].map((folder) => `@kubewright/${folder}`),
]) {
  put(`node_modules/${name}`, (target) => symlinkSync(join(own, "node_modules", name), target));
}

const compilerOutput = typeErrors(pathToFileURL(project));
const group = await import(join(project, "dist/example.com/v1/index.js"));
const metadata = { name: "a" };

describe("generated code", () => {
  it("passes strict tsc, with types that take what is valid and refuse what is not", () => {
    expect(compilerOutput).toBe("");
  });

  it("carries descriptions, and leaves out all run-time code when asked to", () => {
    const typesOnly = generate([backups], { typesOnly: true });
    expect([...typesOnly.keys()]).toEqual(["example.com/v1/index.ts", "example.com/v1/types.ts"]);
    expect(typesOnly.get("example.com/v1/types.ts")).toContain(
      '/** How much is copied. */\n  mode?: "Full" | "Incremental";',
    );
    expect([...typesOnly.values()].join()).not.toMatch(/^(?:import|export) (?!type|interface)/m);
  });

  it("is the same whatever the order of definitions and properties", () => {
    const reversed = JSON.parse(JSON.stringify(definitions.toReversed()), (_, value) =>
      Object.getPrototypeOf(value ?? 0) === Object.prototype
        ? Object.fromEntries(Object.entries(value).reverse())
        : value,
    );
    expect([...generate(reversed)]).toEqual([...generate(definitions)]);
  });

  it("gives each kind a name of its own, and imports CEL only for rules", () => {
    const kinds = Object.entries<{ kind?: string }>(group).flatMap(([name, { kind }]) =>
      kind && !(GLOBALS.includes(name) && name === kind) ? `${name}=${kind}` : [],
    );
    expect(kinds.sort().join(" ")).toBe(
      "Backup=Backup BackupPatch2=BackupPatch BackupSchema2=BackupSchema BackupSpec=BackupSpec Class=class MyKind=my-kind",
    );
    const importsCel = (given: object[]) => [...generate(given).values()].join().includes("@kubewright/crd/cel");
    expect([importsCel(definitions), importsCel(namesakes)]).toEqual([true, false]);
  });

  it("holds no control character, and no relative import that is run", () => {
    const source = [...generate(definitions).values()].join("");
    expect(source.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    expect(source).not.toMatch(/^(?:import|export) (?!type).* from "\./m);
  });

  it("loads in the CLI's module loader, with kinds named after globals", async () => {
    const objects = GLOBALS.map((name) => `group.${name}.create({ metadata: { name: "a" } })`);
    const source = `import * as group from "./example.com/v1/index.js";\nexport default [${objects}];`;
    put("module.mts", (target) => writeFileSync(target, source));
    const cli = fileURLToPath(new URL("../../../toolkit/cli/bundle/kubewright.js", import.meta.url));
    const rendered = execFileSync(process.execPath, [cli, "render", join(project, "module.mts")], { encoding: "utf8" });
    expect(rendered.match(/(?<=^kind: )\w+/gm)).toEqual(GLOBALS);
  });

  it("gives the verdicts of the definition itself", async () => {
    const direct = await customKind(backups);
    const verdict = (kind: typeof direct, spec: object) =>
      kind
        .validate({ metadata, spec })
        .issues.map(({ field, reason }) => [field, reason])
        .sort();
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.dictionary(fc.constantFrom(...ODD_NAMES), fc.constantFrom({}, { a: BREAKOUT }, 1)),
    );
    const names = Object.keys(backups.spec.versions[0]?.schema.openAPIV3Schema.properties?.spec?.properties ?? {});
    fc.assert(
      fc.property(fc.constantFrom(...names), value, (name, member) => {
        expect(verdict(group.Backup, { keep: 1, [name]: member })).toEqual(
          verdict(direct, { keep: 1, [name]: member }),
        );
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it("knows how apply merges each field, as the definition itself does", async () => {
    for (const kind of [group.Backup, await customKind(backups)]) {
      const field = (name: string) => kind.shape.fields().get("spec").shape.fields().get(name).shape;
      const protocol = field("ports").items.fields().get("protocol");
      expect([field("zones").set, field("window").atomic, field("tags").atomic, protocol.default]).toEqual([
        true,
        true,
        undefined,
        "TCP",
      ]);
      expect(() => kind.patch({ metadata, spec: { window: { to: "5" } } })).toThrow("spec.window.from");
    }
  });

  it("keeps odd names as they are, in kinds and in zod schemas", () => {
    const odd = Object.fromEntries(ODD_NAMES.map((name) => [name, { a: BREAKOUT }]));
    expect(JSON.stringify(group.Backup.create({ metadata, spec: { keep: 1, odd } }).spec.odd)).toBe(
      JSON.stringify(odd),
    );
    const spec = { keep: 1, note: null, odd: { "a-b": {} }, values: { known: 1, other: 2 } };
    expect(group.BackupSpec2Schema.parse(spec)).toEqual(spec);
    expect(group.BackupSpec2Schema.safeParse({ mode: "Full" }).success).toBe(false);
    expect(group.BackupSpec2PatchSchema.safeParse({ mode: "Full" }).success).toBe(true);
  });

  it("makes Pulumi resources", async () => {
    const registered: unknown[] = [];
    const newResource = ({ type, inputs }: pulumi.runtime.MockResourceArgs) => {
      registered.push({ type, inputs });
      return { id: "a", state: inputs };
    };
    await pulumi.runtime.setMocks({ newResource, call: () => ({}) });
    const { Backup } = resources({ Backup: group.Backup });
    const { urn } = new Backup("a", { spec: { keep: pulumi.output(2) } });
    await new Promise((resolve) => urn.apply(resolve));
    expect(registered).toEqual([
      {
        type: "kubernetes:example.com/v1:Backup",
        inputs: { apiVersion: "example.com/v1", kind: "Backup", spec: { keep: 2 } },
      },
    ]);
  });
});

describe.runIf(isLive)("generated code and a cluster", () => {
  const server = useServer();

  it("applies, patches and reads through the client", async () => {
    await server.install(backups);
    const cluster = await connect({ kubeconfig: server.kubeconfig(), fieldManager: "test" });
    const { Backup } = group;
    await cluster.apply(Backup.create({ metadata, spec: { keep: 1 } }));
    await cluster.apply(Backup.patch({ metadata, spec: { level: 2 } }), { fieldManager: "other" });
    expect(await cluster.get(Backup, "a")).toMatchObject({ spec: { keep: 1, level: 2, mode: "Full" } });
    cluster.close();
  });
});
