export function isUrl(location: string): boolean {
  return /^https?:\/\//i.test(location);
}

/** The words that `--schema-location` takes in place of a template. */
export const NAMED_LOCATIONS: readonly string[] = ["catalog", "default"];
