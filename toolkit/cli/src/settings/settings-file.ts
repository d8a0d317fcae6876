import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { issueCodes } from "@kubewright/check";
import { nearest, quote } from "@kubewright/core-utils";
import { isWithin } from "@kubewright/sources";
import picomatch from "picomatch";
import { z } from "zod";
import { parseDuration } from "../duration.js";
import { describeError } from "../exit.js";
import { POD_SECURITY_LEVELS } from "../flags.js";
import { chooseRelease } from "../release.js";
import { isUrl, NAMED_LOCATIONS } from "../remote/urls.js";
import { readStored, record } from "./stored-file.js";
import type { SettingsFile } from "./types.js";

const VERSION = 1;

const text = z.string().min(1, "must not be empty");
const flag = z.boolean().optional();

/** One item needs no list. */
function some<Item extends z.ZodType>(item: Item) {
  return z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(item));
}

/** Reads a value as its flag does. */
function asFlag<Value>(parse: (given: string) => Value) {
  return z.union([z.string(), z.number()], "must be a string").transform((given, context) => {
    try {
      // YAML reads 1.30 as the number 1.3.
      return parse(typeof given === "number" ? given.toFixed(2) : given);
    } catch (error) {
      context.addIssue({ code: "custom", message: describeError(error).replace(/^(?:--\S+|It) /, "") });
      return z.NEVER;
    }
  });
}

const code = text.refine((given) => issueCodes().some((one) => one === given || given === one.replace(/\/.*/, "/*")), {
  error({ input }) {
    const guess = nearest(String(input), issueCodes());
    return `no issue has this code${guess ? `; did you mean ${quote(guess)}?` : ""}`;
  },
});

const gates = z
  .record(z.string().regex(/^\w+$/), z.boolean())
  .transform((given) => Object.entries(given).map(([name, isOn]) => `${name}=${isOn}`));

function schemaFor(folder: string) {
  const located = (path: string): string => (isAbsolute(path) ? path : relative(".", join(folder, path)) || ".");
  const path = text.transform(located);
  const ownPath = path.refine(
    (file) =>
      isWithin(
        realpathSync(folder),
        existsSync(file) ? realpathSync(file) : join(realpathSync(folder), relative(folder, resolve(file))),
      ),
    "must lie in the folder of this file",
  );
  const kinds = some(text).transform((items) => items.flatMap((item) => item.split(",").map((kind) => kind.trim())));
  const globs = some(text).transform((patterns) => {
    const bare = patterns.map((glob) => glob.replace(/^(?:\.?\/)+|\/+$/g, "").replace(/^\.?$/, "**"));
    const matches = picomatch(
      bare.flatMap((glob) => [glob, `${glob}/**`]),
      { dot: true },
    );
    return (file: string): boolean => matches(relative(folder, resolve(file)).replaceAll(sep, "/"));
  });
  const noModule = text.refine(
    (given) => !/\.[cm]?[jt]s[\\/.]*$/i.test(located(given)),
    "must not be a module, which runs only when the command line names it",
  );
  const byPath = {
    kubernetesVersion: asFlag((given) => chooseRelease(given).kubernetesVersion).optional(),
    featureGates: gates.optional(),
    namespace: text.optional(),
    skip: kinds.optional(),
    reject: kinds.optional(),
    placeholders: flag,
    values: some(ownPath).optional(),
    releaseName: text.optional(),
    failOnSkipped: flag,
    warningsAsErrors: flag,
    existing: some(noModule.transform((given) => located(given).replace(/^-$/, "./-"))).optional(),
    complete: flag,
    podSecurity: z.enum(POD_SECURITY_LEVELS).optional(),
    nodePortRange: text.optional(),
  };
  const silence = record({
    code: some(code).optional(),
    field: some(text).optional(),
    kind: kinds.optional(),
    name: some(text).optional(),
    path: globs.optional(),
    reason: z.string().optional(),
  }).refine(
    ({ reason: _, ...conditions }) => Object.keys(conditions).length > 0,
    "needs a code, a field, a kind, a name or a path",
  );
  const definitions = noModule.transform((given) => (isUrl(given) ? given : located(given).replace(/^-$/, "./-")));
  return record({
    ...byPath,
    ignore: some(text).optional(),
    manifestsOnly: flag,
    crd: some(definitions).optional(),
    schemaLocation: some(
      text.transform((given) => (isUrl(given) || NAMED_LOCATIONS.includes(given) ? given : located(given))),
    ).optional(),
    render: flag,
    charts: some(path).optional(),
    renderTimeout: asFlag(parseDuration).optional(),
    baseline: ownPath.optional(),
    failOnEmpty: flag,
    overrides: z.array(record({ path: globs, ...byPath })).default([]),
    silence: z.array(silence).default([]),
  });
}

export function readSettingsFile(file: string): SettingsFile {
  const { content, placeOf } = readStored(file, VERSION, schemaFor(dirname(resolve(file))));
  const { overrides, silence, ...general } = content;
  return {
    general,
    overrides: overrides.map(({ path, ...settings }) => ({ covers: path, settings })),
    silence: silence.map(({ path, ...rule }, index) => ({ ...rule, covers: path, place: placeOf(["silence", index]) })),
  };
}
