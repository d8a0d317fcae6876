import type { CheckIssue } from "@kubewright/check";
import { quote } from "@kubewright/core-utils";
import { type Context, issueAt } from "./context.js";
import type { Cursor } from "./cursor.js";
import { describe } from "./held.js";

/** The issue of a Service that traffic is sent to, or of its `port`, which is a name or a number. */
export function backendIssues(context: Context, namespace: string, name: Cursor, port: Cursor): CheckIssue[] {
  if (name.text === undefined) return [];
  const target = { type: "Service", namespace, name: name.text };
  const service = context.seek(target);
  if (typeof service === "string") return context.missingTarget(name, target);
  const spec = service.whole.at("spec");
  const wanted = port.text ?? port.number;
  if (!wanted || spec.at("type").mayBe("ExternalName")) return [];
  const field = typeof wanted === "string" ? "name" : "port";
  if (spec.at("ports").mayHave((one) => one.at(field).mayBe(wanted))) return [];
  const offered = spec.at("ports").items.flatMap((one) => one.at(field).text ?? one.at(field).number ?? []);
  const others = offered.length > 0 ? `; it has ${offered.slice(0, 10).map(quote).join(", ")}` : "";
  const message = `${describe(target)} has no port ${field === "name" ? "named " : ""}${quote(wanted)}${others}`;
  return [issueAt(port, "warning", "links/missing-target", message)];
}
