/** `--schema-location`: kubeconform's templates, and the JSON Schemas behind them. */
import { existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { definitionFromSchema } from "@kubewright/check";
import { groupOf, quote } from "@kubewright/core-utils";
import { parseManifests } from "@kubewright/manifests";
import { withoutCredentials } from "@kubewright/sources";
import { CommandError, describeError } from "../exit.js";
import type { Download } from "../remote/downloader.js";
import { isUrl } from "../remote/urls.js";
import type { Failure } from "../validate/summary.js";

const CATALOG = "https://raw.githubusercontent.com/datreeio/CRDs-catalog/main";
const CATALOG_LAYOUT = "{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json";
/** Where a location that is no template may keep a schema: as the catalogue, its converter, or kubeconform does. */
const LAYOUTS = [
  CATALOG_LAYOUT,
  "{{.ResourceKind}}_{{.ResourceAPIVersion}}.json",
  "{{.NormalizedKubernetesVersion}}-standalone{{.StrictSuffix}}/{{.ResourceKind}}{{.KindSuffix}}.json",
];
const VARIABLE = /\{\{-?\s*(.*?)\s*-?\}\}/g;
/** An object's own words go into a path or a URL only if they can be nothing but words. */
const TYPE = /^[a-z\d][a-z\d-]*(?:\.[a-z\d][a-z\d-]*)+\/[a-z][a-z\d-]* [A-Za-z][A-Za-z\d-]*$/;

function variablesOf(apiVersion: string, kind: string, kubernetesVersion: string): Map<string, string> {
  const group = groupOf(apiVersion);
  const version = apiVersion.slice(group.length + 1);
  return new Map([
    [".Group", group],
    [".ResourceKind", kind.toLowerCase()],
    [".ResourceAPIVersion", version],
    [".KindSuffix", `-${group.split(".")[0]}-${version}`],
    [".NormalizedKubernetesVersion", `v${kubernetesVersion}.0`],
    [".StrictSuffix", "-strict"],
  ]);
}

function templatesOf(location: string): string[] {
  // kubeconform's default holds the built-in kinds, which need no schema here.
  if (location === "default") return [];
  if (location === "catalog") return [`${process.env.KUBEWRIGHT_CATALOG || CATALOG}/${CATALOG_LAYOUT}`];
  const flag = `--schema-location ${withoutCredentials(location)}`;
  const known = [...variablesOf("", "", "").keys()];
  const stray = [...location.matchAll(VARIABLE)].find(([, name]) => !known.includes(name ?? ""));
  if (stray) throw new CommandError(`${flag}: ${quote(stray[0])} is none of ${known.join(", ")}`);
  const fixed = location.includes("{{") ? dirname(`${location.slice(0, location.indexOf("{{"))}x`) : location;
  if (!isUrl(location) && !existsSync(fixed)) throw new CommandError(`${flag}: no such file or directory`);
  if (/\.(?:json|ya?ml)(?:\?.*)?$/.test(location)) return [location];
  return LAYOUTS.map((layout) => `${location.replace(/\/+$/, "")}/${layout}`);
}

function schemaIn(content: Uint8Array): object {
  const [entry] = parseManifests(content);
  if (!entry || entry.error) throw new Error(`is not a JSON Schema: ${entry?.error.message ?? "it is empty"}`);
  const describes = ["type", "properties", "$ref", "allOf", "anyOf", "oneOf"].some((key) => key in entry.object);
  if (describes) return entry.object;
  throw new Error(
    `is not a JSON Schema${entry.object.kind === "CustomResourceDefinition" ? ": give it with --crd" : ""}`,
  );
}

export class SchemaLocations {
  private readonly templates: { location: string; template: string }[];

  constructor(
    locations: readonly string[],
    private readonly download: Download,
    private readonly onFailure: (failure: Failure) => void,
  ) {
    this.templates = locations.flatMap((location) => templatesOf(location).map((template) => ({ location, template })));
  }

  /** From the first location that has a schema for the type. */
  async definitionOf(apiVersion: string, kind: string, kubernetesVersion: string): Promise<object | undefined> {
    if (!TYPE.test(`${apiVersion} ${kind}`)) return undefined;
    const variables = variablesOf(apiVersion, kind, kubernetesVersion);
    for (const { location, template } of this.templates) {
      const address = template.replace(VARIABLE, (_, name: string) => variables.get(name) ?? "");
      try {
        const content = isUrl(address)
          ? await this.download(address, location, schemaIn)
          : existsSync(address) && readFileSync(address);
        if (content) return definitionFromSchema(apiVersion, kind, schemaIn(content));
      } catch (error) {
        this.onFailure({ file: withoutCredentials(address), message: describeError(error) });
        return undefined;
      }
    }
    return undefined;
  }
}
