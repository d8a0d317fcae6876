import { isObject, valueAt } from "../data.js";
import { type IssueReason, type Path, quote, type Severity } from "../issue.js";
import { nearest } from "../nearest.js";
import { shareMethods } from "../share-methods.js";
import type { Run } from "./run.js";

type Respell = (field: string) => string;

/** How a step shows in the server's name for a field. */
type Step = "plain" | "bracketed" | "silent" | "key" | "sensitive" | "advisory" | "pinned" | Respell;

const showsValue: ReadonlySet<IssueReason> = /* @__PURE__ */ new Set<IssueReason>([
  "FieldValueInvalid",
  "FieldValueNotSupported",
  "FieldValueDuplicate",
  "FieldValueNotFound",
]);

/**
 * Where a rule stands in an object, and how it reports. A place has two names: its path in the user's object, and the
 * field that the server would name. Messages get the offending value added; a rule shows others through `show`.
 *
 * Two versions of this package may be installed, and each hands its places to the other's rules. So `Place` and `Run`
 * are a frozen protocol: no member is added, removed or renamed, and a new ability is a free function.
 */
export class Place {
  /** @deprecated Not for rules: `ifKnown`, `oldObject`, `passes` and their companions say the same. */
  declare readonly run: Run;
  declare private readonly parent: Place | undefined;
  declare private readonly key: string | number | undefined;
  declare private readonly step: Step;

  constructor(run: Run, parent?: Place, key?: string | number, step: Step = "plain") {
    this.run = run;
    this.parent = parent;
    this.key = key;
    this.step = step;
  }

  /** The minor release whose rules apply, such as 34. */
  get release(): number {
    return this.run.release;
  }

  /** True for a patch, whose lists and maps may hold only some of their entries. */
  get partial(): boolean {
    return this.run.partial;
  }

  /** The top of the object. */
  get top(): Place {
    return new Place(this.run);
  }

  /** `.name`, and so on for further names. */
  field(name: string, ...deeper: string[]): Place {
    let place = new Place(this.run, this, name);
    for (const next of deeper) place = new Place(this.run, place, next);
    return place;
  }

  /** `[0]` */
  index(index: number): Place {
    return new Place(this.run, this, index);
  }

  /** `[key]`, the value of a map's entry. */
  entry(key: string): Place {
    return new Place(this.run, this, key, "bracketed");
  }

  /** Goes deeper in the user's object while the server's field stays. */
  inside(...keys: (string | number)[]): Place {
    return keys.reduce<Place>((place, key) => new Place(this.run, place, key, "silent"), this);
  }

  /** The same place, where issues are about the key of the entry rather than its value. */
  asKey(): Place {
    return new Place(this.run, this, undefined, "key");
  }

  /** The same place under another server field: a whole new name, or one worked out from the present one. */
  called(field: string | Respell): Place {
    return new Place(this.run, this, undefined, typeof field === "string" ? () => field : field);
  }

  /** The same place, with the last name of the server's field replaced, or removed when `name` is empty. */
  renamed(name: string): Place {
    return this.called((field) =>
      [field.slice(0, Math.max(0, field.lastIndexOf("."))), name].filter(Boolean).join("."),
    );
  }

  /** The same place, where no value here or below may appear in a message. */
  sensitive(): Place {
    return new Place(this.run, this, undefined, "sensitive");
  }

  /** The same place, where what a rule finds here or below is only a warning. */
  advisory(): Place {
    return new Place(this.run, this, undefined, "advisory");
  }

  /** The same place, for a string that holds JSON: further steps show in the server's field, while the path ends here. */
  pinned(): Place {
    return new Place(this.run, this, undefined, "pinned");
  }

  /** Runs one step of an irregular rule by itself, so that an unknown value which it reads suspends no later step. */
  separately<Result>(step: () => Result): Result {
    const { inDoubt } = this.run;
    const result = step();
    this.run.inDoubt = inDoubt;
    return result;
  }

  /** A user's value for use in a message. */
  show(value: string | number | boolean | undefined): string {
    return this.hidesValues() ? "(hidden)" : quote(value ?? "");
  }

  required(message = "is required"): void {
    this.report("FieldValueRequired", message);
  }

  invalid(message: string): void {
    this.report("FieldValueInvalid", message);
  }

  forbidden(message: string): void {
    this.report("FieldValueForbidden", message);
  }

  duplicate(message = "must be unique, but an earlier item has it too"): void {
    this.report("FieldValueDuplicate", message);
  }

  notFound(message: string): void {
    this.report("FieldValueNotFound", message);
  }

  notSupported(supported: readonly string[]): void {
    const found = valueAt(this.run.root, this.path());
    const guess = typeof found === "string" && !this.hidesValues() ? nearest(found, supported) : undefined;
    const choices = `${supported.length > 1 ? "one of " : ""}${supported.map(quote).join(", ")}`;
    const hint = guess && supported.length > 1 ? ` (did you mean ${quote(guess)}?)` : "";
    this.report("FieldValueNotSupported", `must be ${choices}${hint}`);
  }

  tooLong(most: number): void {
    this.report("FieldValueTooLong", `must be at most ${most} bytes long`);
  }

  tooMany(most: number): void {
    this.report("FieldValueTooMany", `must have at most ${most} ${most === 1 ? "item" : "items"}`);
  }

  /** For what the server accepts, but fails or misleads later. */
  warn(message: string, reason: IssueReason = "FieldValueInvalid"): void {
    this.report(reason, message, "warning");
  }

  report(
    reason: IssueReason,
    message: string,
    severity: Severity = this.isUnder("advisory") ? "warning" : "error",
  ): void {
    if (this.run.inDoubt || (this.run.partial && this.asksForAbsent(reason))) return;
    this.run.add(severity, () => {
      const path = this.path();
      const found = severity === "error" && showsValue.has(reason) ? this.describeFound(path) : "";
      return { field: this.serverField(), reason, message: message + found, path };
    });
  }

  path(): Path {
    const above = this.parent?.path() ?? [];
    return this.key === undefined || this.isUnder("pinned") ? above : [...above, this.key];
  }

  serverField(): string {
    const above = this.parent?.serverField() ?? "";
    if (typeof this.step === "function") return this.step(above);
    if (this.key === undefined || this.step === "silent") return above;
    if (typeof this.key === "number" || this.step === "bracketed") return `${above}[${this.key}]`;
    return above === "" ? this.key : `${above}.${this.key}`;
  }

  // What a patch lacks may be in the live object, unless the patch blanks it or gives a scalar in its place.
  private asksForAbsent(reason: IssueReason): boolean {
    if (reason !== "FieldValueRequired") return reason === "FieldValueNotFound";
    const path = this.path();
    const holder = valueAt(this.run.root, path.slice(0, -1));
    const blanked = isObject(holder) && this.run.gaps?.isBlank(holder, path.at(-1) ?? "");
    const value = valueAt(this.run.root, path);
    return !blanked && (value === undefined || typeof value === "object");
  }

  private isUnder(step: Step): boolean {
    return this.step === step || (this.parent?.isUnder(step) ?? false);
  }

  private hidesValues(): boolean {
    return this.run.hideValues || this.isUnder("sensitive");
  }

  private describeFound(path: Path): string {
    if (this.isUnder("key")) return this.hidesValues() ? "" : `; found the key ${quote(path.at(-1) ?? "")}`;
    const value = valueAt(this.run.root, path);
    const isScalar = typeof value === "string" || typeof value === "number";
    return isScalar && !this.hidesValues() ? `; found ${quote(value)}` : "";
  }
}

shareMethods("Place", Place.prototype);
