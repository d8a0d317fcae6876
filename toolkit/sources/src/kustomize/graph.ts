import { dirname } from "node:path";
import { remembered } from "../values.js";
import { Kustomization } from "./kustomization.js";
import type { Reference, Use } from "./references.js";

/** Which kustomizations use which files. All paths are real ones. */
export class KustomizeGraph {
  readonly all: Kustomization[] = [];
  private readonly byFile = new Map<string, Kustomization | undefined>();
  private readonly users = new Map<string, { user: Kustomization; use: Use }[]>();

  /** Reads a kustomization file, and those that it builds on. */
  load(file: string): Kustomization | undefined {
    if (this.byFile.has(file)) return this.byFile.get(file);
    const kustomization = Kustomization.read(file);
    this.byFile.set(file, kustomization);
    if (kustomization) this.add(kustomization);
    return kustomization;
  }

  add(user: Kustomization): void {
    this.all.push(user);
    for (const { file, use, state } of user.references) {
      remembered(this.users, file, () => []).push({ user, use });
      if (state === "kustomization") this.load(file);
    }
  }

  at(file: string): Kustomization | undefined {
    return this.byFile.get(file);
  }

  /** Whether it is a kustomization file, rather than part of a Flux or Argo CD object. */
  hasOwnFile(kustomization: Kustomization): boolean {
    return this.at(kustomization.written.file) === kustomization;
  }

  usersOf(file: string, ...uses: Use[]): Kustomization[] {
    return (this.users.get(file) ?? []).flatMap(({ user, use }) =>
      uses.length === 0 || uses.includes(use) ? user : [],
    );
  }

  /** The folder of the nearest kustomization above a file. */
  folderAbove(file: string): string | undefined {
    const folder = dirname(file);
    if (folder === file) return undefined;
    return this.all.some((one) => one.folder === folder) ? folder : this.folderAbove(folder);
  }

  /** A kustomization and all that it builds on, in the order in which they act. */
  below(top: Kustomization, follows: (reference: Reference) => boolean = () => true): Kustomization[] {
    const seen = new Set<Kustomization>();
    const visit = (one: Kustomization | undefined): Kustomization[] => {
      if (!one || seen.has(one)) return [];
      seen.add(one);
      const inner = one.references.filter((reference) => reference.state === "kustomization" && follows(reference));
      return [...inner.flatMap(({ file }) => visit(this.load(file))), one];
    };
    return visit(top);
  }

  /** Those that build on a file, at any remove. */
  above(file: string): Kustomization[] {
    const found = new Set(this.usersOf(file, "resource", "component"));
    for (const one of found) for (const user of this.directlyAbove(one)) found.add(user);
    return [...found];
  }

  private directlyAbove(kustomization: Kustomization): Kustomization[] {
    // What builds on the file of a Flux Kustomization does not reach the objects that it applies.
    return this.hasOwnFile(kustomization) ? this.usersOf(kustomization.written.file, "resource", "component") : [];
  }

  /** Those that may change a file's objects: a component acts on the resources of whatever includes it. */
  actingOn(file: string): Kustomization[] {
    return [...new Set(this.above(file).flatMap((one) => this.below(one, ({ use }) => use === "component")))];
  }

  /** For each overlay that holds a file and that no other builds on, all that it is built from. */
  buildsOf(file: string): Kustomization[][] {
    return this.above(file)
      .filter((one) => !one.isComponent && this.directlyAbove(one).length === 0)
      .map((top) => this.below(top));
  }

  /** The files whose objects a kustomization may change. */
  resourcesFor(kustomization: Kustomization): string[] {
    const hosts = new Set([kustomization]);
    for (const one of hosts) for (const user of this.usersOf(one.written.file, "component")) hosts.add(user);
    const references = [...hosts].flatMap((host) => this.below(host)).flatMap((one) => one.references);
    return [
      ...new Set(references.flatMap(({ use, state, file }) => (use === "resource" && state === "file" ? file : []))),
    ];
  }
}
