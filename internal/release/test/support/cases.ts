import {
  applyChanges,
  builtInSubjects,
  donorsFrom,
  type JsonObject,
  mutate,
  type Subject,
  seededRandom,
  sitesOf,
} from "@kubewright/conformance";

/** One call on a kind. */
export interface Case {
  readonly group: string;
  readonly kind: string;
  readonly method: "validate" | "validateUpdate" | "withDefaults";
  readonly args: readonly unknown[];
}

/** The same object with `{}` in each absent field of one type. To the server, an empty map is no change. */
function withEmpty(type: "map" | "struct", object: JsonObject, { kind }: Subject): JsonObject[] {
  return [...sitesOf(object, kind.shape)].flatMap(({ path, value, shape }) =>
    [...(shape.type === "struct" ? shape.fields() : [])]
      .filter(([name, field]) => field.shape.type === type && (value as JsonObject)?.[name] === undefined)
      .map(([name]) => applyChanges(object, [{ path: [...path, name], value: {} }])),
  );
}

const stored = (object: JsonObject): JsonObject =>
  applyChanges(object, [{ path: ["metadata", "uid"], value: "6b1f0c2e-0000-4000-8000-000000000001" }]);

/** Creates, patches and updates of every built-in kind, from the differential tester's seeds and mutations. */
export async function builtInCases(mutantsPerSeed: number): Promise<Case[]> {
  const subjects = await builtInSubjects();
  const donors = donorsFrom(subjects);
  return subjects.flatMap((subject) => {
    const { group, kind, seeds } = subject;
    const random = seededRandom(`${group} ${kind.kind}`);
    const context = { random, donors, release: kind.releases.newest, kind, isUpdate: true };
    const call = (method: Case["method"], ...args: unknown[]): Case => ({ group, kind: kind.kind, method, args });
    return seeds.flatMap((seed) => {
      const mutants = Array.from({ length: mutantsPerSeed }, () => applyChanges(seed, mutate(seed, context)));
      const emptied = [...withEmpty("map", seed, subject), ...withEmpty("struct", seed, subject).slice(0, 10)];
      return [
        ...(kind.validate(seed).valid ? [call("withDefaults", seed)] : []),
        ...emptied.map((object) => call("validateUpdate", seed, object)),
        ...[seed, ...mutants].flatMap((object) => [
          call("validate", object),
          call("validate", object, { partial: true }),
          call("validateUpdate", seed, object),
          call("validateUpdate", stored(object), stored(object)),
          call("validateUpdate", seed, object, { subresource: "status" }),
        ]),
      ];
    });
  });
}
