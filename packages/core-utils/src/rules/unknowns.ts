import type { Run } from "./run.js";

/** Stands for a value that is not known yet. It suspends the rules that need it, and no others. */
export const UNKNOWN: unique symbol = /* @__PURE__ */ Symbol.for("kubewright.unknown");

type Marks = WeakMap<object, Set<string>>;

function mark(marks: Marks, holder: object, key: string | number): void {
  marks.set(holder, (marks.get(holder) ?? new Set<string>()).add(String(key)));
}

/**
 * Tracks what is not known about an object: `UNKNOWN` values, and in a patch all that is absent.
 * Rules read the object through a view that puts the run in doubt when they touch one of these,
 * so no rule needs code of its own for patches or unknown values.
 */
export class Unknowns {
  private readonly run: Run;
  private readonly unknown: Marks = new WeakMap();
  private readonly blank: Marks = new WeakMap();
  private readonly views = new WeakMap<object, object>();

  constructor(run: Run) {
    this.run = run;
  }

  markUnknown(holder: object, key: string | number): void {
    mark(this.unknown, holder, key);
  }

  /** A field that a patch sets to its zero value: absent after decoding, yet known. */
  markBlank(holder: object, key: string): void {
    mark(this.blank, holder, key);
  }

  isBlank(holder: object, key: string | number): boolean {
    return this.blank.get(holder)?.has(String(key)) ?? false;
  }

  private touch(holder: object, key: string | symbol): void {
    if (typeof key === "symbol") return;
    const leftOut = this.run.partial && !(key in holder) && !Array.isArray(holder) && !this.isBlank(holder, key);
    if (leftOut || this.unknown.get(holder)?.has(key)) this.run.inDoubt = true;
  }

  view<T>(value: T): T {
    if (typeof value !== "object" || value === null) return value;
    let view = this.views.get(value);
    if (!view) {
      view = new Proxy(value, this.traps);
      this.views.set(value, view).set(view, view);
    }
    return view as T;
  }

  private readonly traps: ProxyHandler<object> = {
    get: (holder, key) => {
      this.touch(holder, key);
      return this.view(Reflect.get(holder, key));
    },
    has: (holder, key) => {
      this.touch(holder, key);
      return key in holder;
    },
    ownKeys: (holder) => {
      for (const key of this.unknown.get(holder) ?? []) if (!(key in holder)) this.run.inDoubt = true;
      return Reflect.ownKeys(holder);
    },
    // A default that was worked out in doubt is itself unknown.
    set: (holder, key, value) => {
      if (this.run.inDoubt && typeof key === "string" && !Object.is(this.view(Reflect.get(holder, key)), value)) {
        this.markUnknown(holder, key);
      }
      return Reflect.set(holder, key, value);
    },
  };
}
