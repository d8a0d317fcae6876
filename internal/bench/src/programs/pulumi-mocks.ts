import { runtime } from "@pulumi/pulumi";

/** Stands in for the engine. It prints the type of each resource, which shows that the program did its work. */
export function useMocks(): Promise<void> {
  return runtime.setMocks({
    newResource({ type, name, inputs }) {
      console.log(type);
      return { id: name, state: inputs };
    },
    call: () => ({}),
  });
}
