import type { AnyKind } from "./kind.js";

export interface Origin {
  readonly kind: AnyKind;
  /** Made by `patch` rather than `create`. */
  readonly patch: boolean;
}

const origin = /* @__PURE__ */ Symbol.for("kubewright.origin");

/** The mark is not enumerable, so the object stays plain data for JSON, spreading and comparing. */
export function withOrigin<T extends object>(object: T, value: Origin): T {
  return Object.defineProperty(object, origin, { value });
}

/** The kind whose `create` or `patch` returned this very object; undefined for any other, copies included. */
export function originOf(object: object): Origin | undefined {
  return (object as { [origin]?: Origin })[origin];
}
