import type { CheckIssue } from "@kubewright/check";
import { quote } from "@kubewright/core-utils";
import { type Context, issueAt } from "./context.js";
import type { Cursor } from "./cursor.js";
import { describe, type Held, type Target } from "./held.js";

/** The issue of a Service that traffic is sent to, or of its `port`, which is a name or a number. */
export function backendIssues(context: Context, target: Target, name: Cursor, port: Cursor): CheckIssue[] {
  const service = context.seek(target);
  if (typeof service === "string") return context.missingTarget(name, target);
  const wanted = port.text ?? port.number;
  const message = wanted && lackOfPort(service, wanted);
  return message ? [issueAt(port, "warning", "links/missing-target", message)] : [];
}

/** Says that a Service has no port of this name or number; undefined if it may have. */
export function lackOfPort(service: Held, wanted: string | number): string | undefined {
  const spec = service.whole.at("spec");
  const field = typeof wanted === "string" ? "name" : "port";
  if (spec.at("type").mayBe("ExternalName") || spec.at("ports").mayHave((one) => one.at(field).mayBe(wanted)))
    return undefined;
  const offered = spec.at("ports").items.flatMap((one) => one.at(field).text ?? one.at(field).number ?? []);
  const others = offered.length > 0 ? `; it has ${offered.slice(0, 10).map(quote).join(", ")}` : "";
  return `${describe(service)} has no port ${field === "name" ? "named " : ""}${quote(wanted)}${others}`;
}
