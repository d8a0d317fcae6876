/** The packages that are used when they are installed. Bundlers take a missing import inside `try` as optional too. */

function undefinedIfMissing(error: unknown): undefined {
  // Node has a code for a missing package, while browsers and bundlers have none. A broken package is not a missing one.
  const { code = "MODULE_NOT_FOUND" } = error as { code?: unknown };
  if (error instanceof SyntaxError || !String(code).endsWith("MODULE_NOT_FOUND")) throw error;
}

export async function loadCatalog(): Promise<typeof import("@kubewright/catalog") | undefined> {
  try {
    return await import("@kubewright/catalog");
  } catch (error) {
    return undefinedIfMissing(error);
  }
}

export async function loadCrd(): Promise<typeof import("@kubewright/crd") | undefined> {
  try {
    return await import("@kubewright/crd");
  } catch (error) {
    return undefinedIfMissing(error);
  }
}

export async function loadCrdExpressions(): Promise<typeof import("@kubewright/crd/expressions") | undefined> {
  try {
    return await import("@kubewright/crd/expressions");
  } catch (error) {
    return undefinedIfMissing(error);
  }
}

/** The exports of a group's package, such as `apps-v1`. */
export async function loadGroup(name: string): Promise<object | undefined> {
  const specifier = `@kubewright/${name}`;
  try {
    return await import(/* webpackIgnore: true */ /* @vite-ignore */ specifier);
  } catch (error) {
    return undefinedIfMissing(error);
  }
}
