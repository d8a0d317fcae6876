/** Puts stand-ins in place of what one server picked, in the order in which it appears, so that two can be compared. */
import { descendants, type Json, type JsonObject } from "../json.js";
import { mapJson } from "./map-json.js";

const PRESENT = "2001-01-01T00:00:00Z";

type Sort = "uid" | "version" | "address" | "port";

const SORTS: readonly (readonly [Sort, RegExp])[] = [
  ["uid", /(?:^|\.)(?:metadata|details)\.uid$/],
  ["version", /(?:^|\.)metadata\.resourceVersion$/],
  ["address", /(?:^|\.)spec\.clusterIP(?:s\.\d)?$/],
  ["port", /(?:^|\.)spec\.(?:ports\.\d+\.nodePort|healthCheckNodePort)$/],
];

const NTH: Readonly<Record<Sort, (index: number) => Json>> = {
  uid: (index) => `00000000-0000-4000-a000-${String(index).padStart(12, "0")}`,
  version: (index) => String(900_000_000 + index),
  address: (index) => `10.96.255.${index + 100}`,
  port: (index) => 32_600 + index,
};

export class StandIns {
  readonly #byValue = new Map<Json, Json>();
  readonly #byStandIn = new Map<Json, Json>();
  readonly #counts = new Map<Sort, number>();
  /** Values that a request named itself, which no server picked. */
  readonly #literals = new Set<Json>();
  readonly #since = Date.now() - 2000;
  readonly #hasOneVersion: boolean;

  /** With `hasOneVersion`, one stand-in is for the latest resourceVersion, however many a server has gone through. */
  constructor(hasOneVersion: boolean) {
    this.#hasOneVersion = hasOneVersion;
  }

  fillIn(body: Json): Json {
    for (const [, value] of descendants(body)) if (typeof value !== "object") this.#literals.add(value);
    return mapJson(body, (value, path) => {
      // Copied to another field, a version is just a number.
      const isStray = typeof value === "string" && /^9\d{8}$/.test(value) && path.at(-1) !== "resourceVersion";
      return isStray ? value : (this.#byStandIn.get(value) ?? value);
    });
  }

  /** A dry run's addresses and ports mean nothing, and all get one stand-in. */
  replace(answer: JsonObject, isDryRun = false): JsonObject {
    for (const [path, value] of descendants(answer)) {
      const sort = typeof value === "object" ? undefined : SORTS.find(([, at]) => at.test(path.join(".")))?.[0];
      const isOwn = path.length <= 2 || sort === "address" || sort === "port" || path[0] === "items";
      if (sort && isOwn && !isDryRun) this.#learn(sort, value);
    }
    const uid = (answer.metadata as JsonObject | undefined)?.uid;
    return mapJson(answer, (value, path) => {
      const sort = SORTS.find(([, at]) => at.test(path.join(".")))?.[0];
      const isUid = typeof value === "string" && value.length === 36;
      const known = sort || isUid ? this.#byValue.get(value) : undefined;
      if (known !== undefined) return known;
      if (isDryRun && ((sort && !this.#literals.has(value)) || value === uid)) return `(${sort ?? "uid"})`;
      return this.#isPresent(value, path.at(-1) === "deletionTimestamp") ? PRESENT : value;
    }) as JsonObject;
  }

  #learn(sort: Sort, value: Json): void {
    if (this.#byValue.has(value) || (sort !== "version" && this.#literals.has(value))) return;
    const index = this.#counts.get(sort) ?? 0;
    if (sort !== "version" || !this.#hasOneVersion) this.#counts.set(sort, index + 1);
    this.#byValue.set(value, NTH[sort](index));
    this.#byStandIn.set(NTH[sort](index), value);
  }

  #isPresent(value: Json, mayBeLater: boolean): boolean {
    const time = typeof value === "string" && /^\d{4}-.*Z$/.test(value) ? Date.parse(value) : Number.NaN;
    return time >= this.#since && (mayBeLater || time <= Date.now());
  }
}

/** Whether a server wrote this condition itself, and so worded its message. */
export const isServers = (condition: JsonObject): boolean => condition.lastTransitionTime === PRESENT;
