/** An object as it was read: nothing about it is known yet. */
export type UncheckedObject = Readonly<Record<string, unknown>>;

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** A string in an object's metadata, if it is there and not empty. */
export function metadataText(object: UncheckedObject | undefined, key: string): string | undefined {
  return textOf((object?.metadata as UncheckedObject | null | undefined)?.[key]);
}
