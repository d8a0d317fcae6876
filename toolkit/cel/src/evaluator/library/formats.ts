import { dns1035Label, dnsLabel, dnsSubdomain, labelValue, qualifiedName } from "@kubewright/core-utils";
import type { NAMED_FORMATS } from "../../compiler/declarations.js";
import { OPENAPI_FORMATS } from "../../formats/openapi.js";
import { carry, type Library, listOf, optional, textOf, unload } from "../values.js";

type Problem = (text: string) => string | undefined;

function schemaFormat(name: keyof typeof OPENAPI_FORMATS): Problem {
  const { test, wanted } = OPENAPI_FORMATS[name];
  return (text) => (test(text) ? undefined : `must be ${wanted}`);
}

const PROBLEMS: Readonly<Record<(typeof NAMED_FORMATS)[number], Problem>> = {
  dns1123Label: dnsLabel.problem,
  dns1123Subdomain: dnsSubdomain.problem,
  dns1035Label: dns1035Label.problem,
  qualifiedName: qualifiedName.problem,
  dns1123LabelPrefix: dnsLabel.prefixProblem,
  dns1123SubdomainPrefix: dnsSubdomain.prefixProblem,
  dns1035LabelPrefix: dns1035Label.prefixProblem,
  labelValue: labelValue.problem,
  uri: schemaFormat("uri"),
  uuid: schemaFormat("uuid"),
  byte: schemaFormat("byte"),
  date: schemaFormat("date"),
  datetime: schemaFormat("datetime"),
};

const BY_NAME = new Map(Object.entries(PROBLEMS).map(([name, problem]) => [name, carry("Format", problem)]));

export const formats: Library = {
  ...Object.fromEntries([...BY_NAME].map(([name, format]) => [`format.${name}`, () => format])),
  "format.named": (name) => optional(BY_NAME.get(textOf(name))),
  validate(format, text) {
    const problem = unload("Format", format)(textOf(text));
    return optional(problem === undefined ? undefined : listOf([problem]));
  },
};
