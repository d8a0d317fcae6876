/**
 * Lets every installed copy of a class use the methods and getters that only another copy has. A rule that was built
 * on a later version of this package then works on the objects of an earlier one. A copy's own members come first.
 */
export function shareMethods(className: string, prototype: object): void {
  const key = Symbol.for(`kubewright.${className}`);
  const shared: object = Reflect.get(globalThis, key) ?? {};
  Reflect.set(globalThis, key, shared);
  Object.defineProperties(shared, Object.getOwnPropertyDescriptors(prototype));
  Object.setPrototypeOf(prototype, shared);
}
