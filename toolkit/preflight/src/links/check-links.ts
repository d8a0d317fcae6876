import type { CheckIssue } from "@kubewright/check";
import { limits } from "@kubewright/core-utils";
import { addresses } from "./addresses.js";
import { autoscalers } from "./autoscalers.js";
import { bindings } from "./bindings.js";
import { budgets } from "./budgets.js";
import { claims } from "./claims.js";
import { configData } from "./config-data.js";
import type { Deploy } from "./deploy.js";
import { duplicates } from "./duplicates.js";
import { images } from "./images.js";
import { ingresses } from "./ingresses.js";
import { Context, type Link, type Subject } from "./model/context.js";
import type { Held } from "./model/held.js";
import { nodePorts } from "./node-ports.js";
import { probes } from "./probes.js";
import { pullSecrets } from "./pull-secrets.js";
import { routes } from "./routes.js";
import { selectors } from "./selectors.js";
import { targetPorts } from "./target-ports.js";
import { virtualServices } from "./virtual-services.js";

const LINKS: readonly Link[] = [
  duplicates,
  images,
  configData,
  claims,
  pullSecrets,
  probes,
  selectors,
  targetPorts,
  nodePorts,
  budgets,
  ingresses,
  routes,
  virtualServices,
  addresses,
  autoscalers,
  bindings,
];

/** The issues that following its references finds in each input, in the inputs' order. */
export function checkLinks(deploy: Deploy): CheckIssue[][] {
  const context = new Context(deploy);
  const checks = LINKS.map((link) => link(context));
  return context.inventory.inputs.map((held) => {
    if (!held) return [];
    // In a namespace that is not known, nothing can be told to be absent.
    const issues = isPlaced(held)
      ? checks.flatMap((check) => [...check(held)])
      : [images, probes].flatMap((link) => [...link(context)({ ...held, namespace: "" })]);
    const ofSeverity = (wanted: string) => issues.filter(({ severity }) => severity === wanted).slice(0, limits.issues);
    return [...ofSeverity("error"), ...ofSeverity("warning")];
  });
}

function isPlaced(held: Held): held is Subject {
  return held.namespace !== undefined;
}
