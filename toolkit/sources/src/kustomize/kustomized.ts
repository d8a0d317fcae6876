/** The inputs of the files that kustomizations use. */
import { relative } from "node:path";
import { type Path, quote, UNKNOWN } from "@kubewright/core-utils";
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { type Manifest, type ManifestEntry, readValue } from "@kubewright/manifests";
import { entriesOfFile } from "../files.js";
import { isConfiguration, isLocalConfiguration } from "../inputs/configuration.js";
import type { FindKind, Input, SourceFault } from "../inputs/input.js";
import { withUnknownTexts } from "../inputs/placeholders.js";
import { isManifest } from "../source.js";
import { fieldsAt, listAt, nameOf, remembered, textAt } from "../values.js";
import { completed, renames, withoutReplaced } from "./completion.js";
import { asKustomizeReads } from "./dialect.js";
import type { KustomizeGraph } from "./graph.js";
import type { Kustomization } from "./kustomization.js";
import { fromJsonPatch, fromMergePatch } from "./patch-objects.js";
import { mayPatch, type Patch } from "./patches.js";

export type FileRole = "kustomization" | "resource" | "patch" | "configuration" | "data";

export function missingFiles({ instructions: [own] }: Kustomization): SourceFault[] {
  return (own?.references ?? []).flatMap(({ state, text, path }) => {
    if (state !== "missing" && state !== "bare-folder") return [];
    const message = `${quote(text)} ${state === "missing" ? "does not exist" : "is a folder without a kustomization"}`;
    return { code: "kustomize/missing-file", reason: "FieldValueNotFound" as const, message, path };
  });
}

export class Kustomized {
  private readonly identities = new Map<string, Fields[]>();
  private readonly variables: string[];

  constructor(readonly graph: KustomizeGraph) {
    // A variable holds throughout a build, wherever it is declared.
    this.variables = graph.all.flatMap(({ fields }) =>
      listAt(fields, "vars").map((one) => `$(${textAt(one, "name")})`),
    );
  }

  /** Undefined for a file that Kustomize has nothing to do with. */
  roleOf(file: string): FileRole | undefined {
    const { graph } = this;
    if (graph.at(file)) return "kustomization";
    if (graph.usersOf(file, "resource").length > 0) return "resource";
    if (graph.usersOf(file, "patch").length > 0) return "patch";
    if (graph.usersOf(file, "plugin").length > 0) return "configuration";
    if (graph.usersOf(file).length > 0) return "data";
    // A patch that is switched off stays beside its kustomization, and only its name tells what it is.
    const folder = /patch/i.test(file) ? graph.folderAbove(file) : undefined;
    return folder !== undefined && /(?<![a-z])patch(?:es)?(?![a-z])/i.test(relative(folder, file))
      ? "patch"
      : undefined;
  }

  async inputsOf(file: string, role: FileRole, entry: ManifestEntry, findKind: FindKind): Promise<Input[]> {
    if (role === "data") return [{ role, entry }];
    if (role === "patch") return [await this.ofPatchFile(file, entry, findKind)];
    if (entry.error) return [{ role: "object", entry }];
    const kustomization = this.graph.at(file);
    if (kustomization) {
      const inline = kustomization.patches.filter((patch) => patch.isInline && patch.file === file);
      return [
        { role: "configuration", entry, faults: missingFiles(kustomization) },
        ...(await Promise.all(inline.map((patch) => this.ofPatch(patch, kustomization, findKind)))),
      ];
    }
    if (role === "configuration" || isConfiguration(entry.object) || isLocalConfiguration(entry.object)) {
      return [{ role: "configuration", entry }];
    }
    return [{ role: "object", entry, isBase: true, object: await this.ofBase(file, entry, findKind) }];
  }

  private async ofBase(file: string, manifest: Manifest, findKind: FindKind): Promise<Fields> {
    const object = asKustomizeReads(manifest.object, manifest);
    const kind = await findKind(String(object.apiVersion), String(object.kind));
    return this.withoutVariables(completed(object, kind?.shape, this.graph, file));
  }

  private withoutVariables(object: Fields): Fields {
    return withUnknownTexts(object, (text) => text.includes("$(") && this.variables.some((one) => text.includes(one)));
  }

  private async ofPatchFile(file: string, entry: ManifestEntry, findKind: FindKind): Promise<Input> {
    const read = entry.error ? readValue(entry.document) : { value: entry.object };
    if (!read) return { role: "patch", entry };
    const [user] = this.graph.usersOf(file, "patch");
    const target = user?.patches.find((patch) => patch.file === file)?.target;
    const locate: Patch["locate"] =
      "locate" in read ? read.locate : (path, part) => (entry as Manifest).locate(path, part);
    const patch = { value: read.value, document: entry.document, locate, file, isInline: false, target };
    return this.ofPatch(patch, user, findKind, entry.error ? [] : entry.warnings);
  }

  private async ofPatch(
    patch: Patch,
    user: Kustomization | undefined,
    findKind: FindKind,
    warnings: Manifest["warnings"] = [],
  ): Promise<Input> {
    const { value, document } = patch;
    const subject = this.subjectOf(patch, user);
    const type = { apiVersion: subject?.apiVersion, kind: subject?.kind };
    const shape = (await findKind(String(type.apiVersion), String(type.kind)))?.shape;
    const { object, faults, pathInPatch } = isObject(value)
      ? fromMergePatch(asKustomizeReads(value, patch))
      : fromJsonPatch(listAt(value), shape);
    const locate = (path: Path, part?: "key" | "value") =>
      patch.locate(typeof path[0] === "number" ? path : (path.length > 0 && pathInPatch(path)) || [], part);
    const entry: Manifest = {
      object: { ...type, metadata: subject?.metadata, ...fieldsAt(value) },
      warnings,
      document,
      locate,
    };
    // A target of a type that does not exist picks nothing, which Kustomize lets pass.
    if (!subject || (patch.target && !shape)) return { role: "data", entry, faults };

    // The name and namespace in a merge patch pick its object, and do not end up in it.
    const metadata = {
      name: UNKNOWN,
      ...fieldsAt(object, "metadata"),
      ...(isObject(value) && { name: UNKNOWN, namespace: undefined }),
    };
    const acting = user ? [user, ...this.graph.actingOn(user.written.file)] : [];
    const part = withoutReplaced({ ...object, ...type, metadata }, shape, acting, false, subject);
    return { role: "patch", entry, faults, object: this.withoutVariables(part) };
  }

  /** The type and name of what a patch is for. Beside a target, its own may be anything. */
  private subjectOf(patch: Patch, user: Kustomization | undefined): Fields | undefined {
    const { target, value } = patch;
    const own = isObject(value) ? identityOf(value) : undefined;
    if (!target || !user) return user || own?.kind ? own : undefined;
    const isRenamed = renames(this.graph.below(user));
    const matches = this.graph
      .resourcesFor(user)
      .flatMap((file) =>
        remembered(this.identities, file, () =>
          entriesOfFile(file)
            .filter(isManifest)
            .map(({ object }) => identityOf(object)),
        ),
      )
      .filter((object) => mayPatch(patch, object, isRenamed));
    const match = matches.find(({ kind }) => kind === own?.kind) ?? (target.kind ? matches[0] : undefined);
    if (match) return match;
    const [group, version, kind, name] = ["group", "version", "kind", "name"].map((key) => textAt(target, key));
    if (own?.apiVersion && own.kind === kind) return own;
    return group && version && kind && /^\w+$/.test(kind)
      ? { apiVersion: `${group}/${version}`, kind, metadata: { name } }
      : undefined;
  }
}

function identityOf(object: Fields): Fields {
  return { apiVersion: object.apiVersion, kind: object.kind, metadata: { name: nameOf(object) } };
}
