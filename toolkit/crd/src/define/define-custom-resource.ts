import { CustomResourceDefinition } from "@kubewright/apiextensions-v1";
import { runCheck } from "@kubewright/cel/shared/compiler";
import type { Issue, Path } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import * as z from "zod";
import { cel } from "../cel/index.js";
import { type CustomVersion, DefinitionError, readVersions } from "../definition.js";
import { checkDefinition } from "../expressions/definitions.js";
import { defineCustomKind } from "../kinds.js";
import { shapeOf } from "../shapes.js";
import { fromZod } from "./from-zod.js";
import type { CustomResourceOptions, DefinedKind } from "./types.js";

/**
 * A typed kind and, as its `definition`, the CustomResourceDefinition. Throws a `DefinitionError` that names the place
 * of what a definition cannot express, or a server would refuse in it.
 *
 * @example
 * const Site = defineCustomResource({
 *   group: "example.com",
 *   version: "v1",
 *   names: { kind: "Site", plural: "sites" },
 *   spec: z.object({ image: z.string(), replicas: z.int32().min(0).default(1) }),
 * });
 * await cluster.apply(Site.definition);
 */
export function defineCustomResource<const Options extends CustomResourceOptions>(
  options: Options & Record<Exclude<keyof Options, keyof CustomResourceOptions>, never>,
): DefinedKind<Options> {
  const draft = definitionOf(options);
  const errors = faultsOf(draft).filter(({ severity }) => severity === "error");
  // The definition's name is made of the plural and the group, whose own errors say more.
  const fault = errors.find(({ field }) => field !== "metadata.name") ?? errors[0];
  if (fault) throw new DefinitionError(placeOf(fault.path), fault.message);

  const definition = CustomResourceDefinition.create(draft as never);
  const [version] = readVersions(definition) as [CustomVersion];
  return Object.assign(defineCustomKind({ ...version, shape: shapeOf(version), cel }), { definition }) as never;
}

function definitionOf(options: CustomResourceOptions): Fields {
  const { group, version, names, scope = "Namespaced", metadata, ...ofVersion } = options;
  const { description, spec, status, validations, printerColumns, selectableFields, scale, ...unknown } = ofVersion;
  for (const name of Object.keys(unknown)) throw new DefinitionError([name], "is no option of a custom resource");

  const root = fromZod(z.object({ spec, ...(status && { status }) }));
  const required = root.required?.filter((name) => name !== "status");
  const openAPIV3Schema = { description, ...root, required, "x-kubernetes-validations": validations };
  return {
    apiVersion: CustomResourceDefinition.apiVersion,
    kind: CustomResourceDefinition.kind,
    metadata: { name: `${names?.plural}.${group}`, ...metadata },
    spec: {
      group,
      names,
      scope,
      versions: [
        {
          name: version,
          served: true,
          storage: true,
          additionalPrinterColumns: printerColumns,
          selectableFields: selectableFields?.map((jsonPath) => ({ jsonPath })),
          subresources: (status ?? scale) && { status: status && {}, scale },
          schema: { openAPIV3Schema },
        },
      ],
    },
  };
}

function faultsOf(definition: Fields): readonly Issue[] {
  const { valid, issues } = CustomResourceDefinition.validate(definition);
  return valid ? runCheck(definition, { issues }, (found) => checkDefinition(found, undefined, issues, cel)) : issues;
}

const OPTION_NAMES: Readonly<Record<string, string>> = { name: "version", additionalPrinterColumns: "printerColumns" };

/** A place in the definition, as a place in the options that it was made from. */
function placeOf(path: Path): Path {
  if (path[0] !== "spec") return path;
  if (path[1] !== "versions") return path.slice(1);
  const [field = "name", ...rest] = path.slice(3);
  if (field === "subresources") return rest;
  if (field !== "schema") return [OPTION_NAMES[field] ?? field, ...rest];
  return rest[1] === "x-kubernetes-validations" ? ["validations", ...rest.slice(2)] : placeInSchema(rest.slice(1));
}

function placeInSchema(path: Path): Path {
  const [keyword, name] = path;
  if (keyword === "properties" && name !== undefined) return [name, ...placeInSchema(path.slice(2))];
  if (keyword === "items") return [0, ...placeInSchema(path.slice(1))];
  if (keyword === "additionalProperties") return ["*", ...placeInSchema(path.slice(1))];
  return path;
}
