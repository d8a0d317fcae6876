import type { Issue, Shape } from "@kubewright/core-utils";
import { isRecord, own } from "./http/json.js";

/** A create takes two list items with the same key, and so the kind only warns of them. An apply is refused. */
export function refusingRepeatedKeys(issues: readonly Issue[], shape: Shape, body: unknown): readonly Issue[] {
  return issues.map((issue) =>
    issue.reason === "FieldValueDuplicate" && passesRepeatedItem(issue.path, shape, body)
      ? { ...issue, severity: "error" }
      : issue,
  );
}

function passesRepeatedItem([step, ...rest]: Issue["path"], shape: Shape | undefined, value: unknown): boolean {
  if (shape?.type === "struct" && typeof step === "string" && isRecord(value)) {
    return passesRepeatedItem(rest, shape.fields().get(step)?.shape, own(value, step));
  }
  // The server does not look inside a list that has no keys.
  if (shape?.type !== "list" || !shape.keys || typeof step !== "number" || !Array.isArray(value)) return false;
  const { keys, items } = shape;
  const isSame = (earlier: unknown) => keys.every((key) => Object(earlier)[key] === Object(value[step])[key]);
  return value.slice(0, step).some(isSame) || passesRepeatedItem(rest, items, value[step]);
}
