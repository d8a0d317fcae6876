import type { CheckIssue } from "@kubewright/check";
import { quote } from "@kubewright/core-utils";
import { backendIssues } from "./model/backends.js";
import { type Context, issueAt, type Link } from "./model/context.js";
import type { Cursor } from "./model/cursor.js";
import { describe, groupKind, type Target } from "./model/held.js";

const GROUP = "gateway.networking.k8s.io";
const GATEWAY = groupKind(GROUP, "Gateway");
const ROUTES = ["HTTP", "GRPC", "TLS", "TCP", "UDP"].map((protocol) => groupKind(GROUP, `${protocol}Route`));

/** The Gateway API: the parents and backends of a route, and the certificates of a Gateway. */
export const routes: Link = (context) =>
  function* ({ type, namespace, written }) {
    const spec = written.at("spec");
    if (type === GATEWAY) {
      for (const reference of spec.at("listeners").items.flatMap((one) => one.at("tls", "certificateRefs").items)) {
        const target = targetOf(reference, namespace, "", "Secret");
        if (target?.type === "Secret") yield* context.missingTarget(reference.at("name"), target);
      }
    }
    if (!ROUTES.includes(type)) return;
    for (const reference of spec.at("parentRefs").items) {
      const target = targetOf(reference, namespace, GROUP, "Gateway");
      if (target?.type === GATEWAY) yield* gatewayIssues(context, reference, target);
      else if (target?.type === "Service") yield* context.missingTarget(reference.at("name"), target);
    }
    for (const reference of spec.at("rules").items.flatMap(backendsOf)) {
      const target = targetOf(reference, namespace, "", "Service");
      if (target?.type !== "Service") continue;
      yield* backendIssues(context, target, reference.at("name"), reference.at("port"));
    }
  };

function backendsOf(rule: Cursor): Cursor[] {
  const backends = rule.at("backendRefs").items;
  const filters = [rule, ...backends].flatMap((holder) => holder.at("filters").items);
  return [...backends, ...filters.map((filter) => filter.at("requestMirror", "backendRef"))];
}

/** Undefined if a part of the reference is not known. */
function targetOf(reference: Cursor, own: string, defaultGroup: string, defaultKind: string): Target | undefined {
  const stated = reference.at("group");
  const group = stated.isSet ? stated.textOr("") : defaultGroup;
  const [kind, namespace] = [reference.at("kind").textOr(defaultKind), reference.at("namespace").textOr(own)];
  const name = reference.at("name").text;
  return group !== undefined && kind && namespace && name
    ? { type: groupKind(group, kind), namespace, name }
    : undefined;
}

function gatewayIssues(context: Context, reference: Cursor, target: Target): CheckIssue[] {
  const gateway = context.seek(target);
  if (typeof gateway === "string") return context.missingTarget(reference.at("name"), target);
  const listeners = gateway.whole.at("spec", "listeners");
  return Object.entries({ name: reference.at("sectionName"), port: reference.at("port") }).flatMap(([field, place]) => {
    const wanted = place.text ?? place.number;
    if (!wanted || listeners.mayHave((one) => one.at(field).mayBe(wanted))) return [];
    const names = listeners.items.flatMap((one) => one.at("name").text ?? []);
    const which = typeof wanted === "string" ? `${quote(wanted)}${context.offer(wanted, names)}` : `on port ${wanted}`;
    return [issueAt(place, "warning", "links/missing-target", `${describe(target)} has no listener ${which}`)];
  });
}
