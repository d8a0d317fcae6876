import { groupOf } from "@kubewright/core-utils";

/** An object as it was read: nothing about it is known yet. */
export type UncheckedObject = Readonly<Record<string, unknown>>;

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** A string in an object's metadata, if it is there and not empty. */
export function metadataText(object: UncheckedObject | undefined, key: string): string | undefined {
  return textOf((object?.metadata as UncheckedObject | null | undefined)?.[key]);
}

/**
 * What makes two objects the same one, whatever their versions; undefined for one without a name.
 * @param namespace for an object that names none; undefined where namespaces do not count
 */
export function identityOf(object: UncheckedObject, namespace: string | undefined): string | undefined {
  const name = metadataText(object, "name");
  const scope = namespace && (metadataText(object, "namespace") ?? namespace);
  return name && JSON.stringify([groupOf(textOf(object.apiVersion) ?? ""), textOf(object.kind), scope, name]);
}
