import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { findKind } from "@kubewright/catalog";
import { customKinds } from "@kubewright/crd";
import { parseManifests } from "@kubewright/manifests";
import type { JsonObject } from "./json.js";
import type { Subject } from "./subject.js";

const seedsFolder = fileURLToPath(new URL("../seeds", import.meta.url));
const gatedSeedsFolder = fileURLToPath(new URL("../gated-seeds", import.meta.url));
const customSeedsFolder = fileURLToPath(new URL("../custom-seeds", import.meta.url));

/** One subject for each kind in `seeds/<package folder>/*.yaml`. `gated` adds those that need feature gates. */
export async function builtInSubjects({ gated = false }: { gated?: boolean } = {}): Promise<Subject[]> {
  const files = [...(await seedFiles(seedsFolder)), ...(gated ? await seedFiles(gatedSeedsFolder) : [])];
  const subjects = new Map<string, Subject>();
  for (const { file, folder } of files) {
    for (const seed of await readSeeds(file, folder)) {
      const key = `${seed.apiVersion} ${seed.kind}`;
      const kind = await findKind(String(seed.apiVersion), String(seed.kind));
      if (!kind) throw new Error(`seeds/${file}: ${key} is not a built-in kind`);
      subjects.set(key, { group: dirname(file), kind, seeds: [...(subjects.get(key)?.seeds ?? []), seed] });
    }
  }
  return [...subjects.values()];
}

/** One subject for each version that has seeds in `custom-seeds/*.yaml`. A file starts with its CRD. */
export async function customSubjects(): Promise<Subject[]> {
  const subjects: Subject[] = [];
  for (const file of (await readdir(customSeedsFolder)).sort()) {
    const [crd, ...objects] = await readSeeds(file, customSeedsFolder);
    for (const kind of await customKinds(crd)) {
      subjects.push({ group: "custom", kind, crd, seeds: objects.filter((object) => kind.is(object)) });
    }
  }
  return subjects.filter(({ seeds }) => seeds.length > 0);
}

async function seedFiles(folder: string): Promise<{ file: string; folder: string }[]> {
  const files = (await readdir(folder, { recursive: true })).filter((file) => file.endsWith(".yaml")).sort();
  return files.map((file) => ({ file, folder }));
}

async function readSeeds(file: string, folder: string): Promise<JsonObject[]> {
  return [...parseManifests(await readFile(join(folder, file)))].map((entry) => {
    if (entry.error) throw new Error(`${file}:${entry.error.line}: ${entry.error.message}`);
    return entry.object as JsonObject;
  });
}
