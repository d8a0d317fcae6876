/** What a constructor takes, beyond `Args<T>`. */
import type * as pulumi from "@pulumi/pulumi";

type Settled<Value> =
  Value extends pulumi.OutputInstance<infer Inner> ? Inner : Value extends Promise<infer Inner> ? Inner : Value;

type ItemOf<Value> = Value extends readonly (infer Item)[] ? Settled<Item> : never;
type MemberOf<Value, Key> = Value extends object ? Settled<Value[Key & keyof Value]> : never;

/**
 * `Args<T>` for an argument of the type `Actual`. A list may be read-only, and an optional field `undefined`. An enum
 * takes a plain `string`, which the preview then checks, and still refuses a wrong literal.
 */
type Fitting<T, Actual> = T extends string
  ? string extends Actual
    ? string
    : T
  : T extends readonly (infer Item)[]
    ? readonly pulumi.Input<Fitting<Item, ItemOf<Actual>>>[]
    : T extends object
      ? {
          [K in keyof T as K extends symbol ? never : K]:
            | pulumi.Input<Fitting<T[K], MemberOf<Actual, K>>>
            | (undefined extends T[K] ? undefined : never);
        }
      : T;

/** The last member is always `never`. It is there for `Actual` to be inferred from. */
export type Given<T, Actual> = Fitting<T, NoInfer<Actual>> | ([Actual] extends [never] ? Actual : never);
