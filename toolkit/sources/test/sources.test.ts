import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { Readable } from "node:stream";
import { expect, it, onTestFinished } from "vitest";
import { definitionsAmong, findSources, isOtherData, readSources, SourceError } from "../src/index.js";
import { fileSource, pipeSource } from "../src/text-sources.js";

function repository() {
  const root = mkdtempSync(join(tmpdir(), "kubewright-sources-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "crds"));
  writeFileSync(join(root, "app.yaml"), "# the app\napiVersion: v1\nkind: ConfigMap\n");
  writeFileSync(join(root, "values.yaml"), "replicas: 2\n");
  writeFileSync(join(root, "app.ts"), "throw new Error('a module in a folder must not run');");
  writeFileSync(join(root, "crds/a.yml"), "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\n");
  return root;
}

it("reads a folder's manifests with their lines, and goes on after a path that is missing", async () => {
  const root = repository();
  const seen = [];
  for await (const { source, entries, failure } of readSources(await findSources([join(root, "gone"), root]))) {
    const name = relative(root, source.name);
    if (failure) seen.push(`${name}: ${failure}`);
    for (const entry of entries) {
      if (!isOtherData(source, entry)) seen.push(`${name}:${entry.locate([]).line} ${entry.object.kind}`);
    }
  }
  expect(seen).toEqual([
    "gone: no such file or directory",
    "app.yaml:2 ConfigMap",
    "crds/a.yml:1 CustomResourceDefinition",
  ]);
});

it("finds definitions once, though a link leads to their folder again", async () => {
  const root = repository();
  symlinkSync(join(root, "crds"), join(root, "more"));
  const repeated = [];
  const sources = await findSources([root], { onRepeatedFolder: (path) => repeated.push(relative(root, path)) });
  expect(await definitionsAmong(sources)).toHaveLength(1);
  expect(repeated).toEqual(["more"]);
});

it("refuses to read standard input twice", async () => {
  await expect(findSources(["-", "-"])).rejects.toThrow(SourceError);
});

it("finds definitions before and after the object being read, and loses no object", async () => {
  const definition = (name: string) =>
    `apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nid: ${name}\n---\n`;
  const chunks = [definition("a"), "id: b\n---\n", definition("c")].map((chunk) => Buffer.from(chunk));
  const file = join(repository(), "d.yaml");
  writeFileSync(file, definition("d"));
  const sources = [pipeSource("pipe", () => Readable.from(chunks)), fileSource(file, true)];
  const read = [];
  for await (const { entries } of readSources(sources)) {
    for (const { object } of entries) {
      read.push(object?.id);
      if (object?.id === "b")
        expect((await definitionsAmong(sources)).map((found) => found.object.id)).toEqual(["a", "c", "d"]);
    }
  }
  expect(read).toEqual(["a", "b", "c", "d"]);
});
