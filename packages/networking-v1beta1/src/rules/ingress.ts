/** The Ingress that Kubernetes served up to 1.21, as that release judges it. */

import { dns1035Label, dnsSubdomain, portName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  each,
  fields,
  firstOf,
  ifAbsent,
  must,
  type Place,
  portNumber,
  type Rule,
  requiredAnd,
  setFields,
  warnsOnly,
  when,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import {
  atClassAnnotation,
  balancerStatusUpdate,
  certificateHost,
  classAnnotation,
  httpPaths,
  isWildcard,
  objectReference,
  routedHost,
} from "@kubewright/networking-v1/shared";
import type { Ingress, IngressBackend, IngressRule, IngressSpec } from "../generated/types.js";

const missingPort = (at: Place): void => at.renamed("").required("needs servicePort, a port's number or name");

const servicePort: Check<string | number> = ifAbsent(missingPort, (port, at) => {
  if (port === "") missingPort(at);
  else if (typeof port === "number") portNumber(port, at);
  else portName(port, at);
});

const oneTarget: Rule<IngressBackend> = (value, at) => {
  const namesService = (value.serviceName ?? value.servicePort) !== undefined;
  if (namesService && value.resource) at.invalid("can have resource, or serviceName and servicePort, but not both");
  if (!namesService && !value.resource) at.invalid("needs resource, or serviceName and servicePort");
};

const backend: Rule<IngressBackend> = firstOf(
  oneTarget,
  all(
    fields({ resource: objectReference }),
    when(
      (value, at) => setFields(value, ["serviceName", "servicePort"], at).length > 0,
      fields({ serviceName: requiredAnd(dns1035Label), servicePort }),
    ),
  ),
);

const paths: Rule<IngressRule> = fields({ http: httpPaths(backend) });

// This version lets bad paths under a wildcard host and a bad secretName pass. networking.k8s.io/v1 refuses both.
const rule: Rule<IngressRule> = all(
  fields({ host: routedHost }),
  when((value, at) => at.separately(() => isWildcard(value.host)), warnsOnly("ingress/invalid-in-v1", paths), paths),
);

const secretName: Check<string> = warnsOnly("ingress/invalid-in-v1", dnsSubdomain);

const spec: Rule<IngressSpec> = all(
  must((value) => value.backend ?? value.rules?.length, "needs backend, rules or both"),
  fields({
    backend,
    ingressClassName: dnsSubdomain,
    rules: each(rule),
    tls: each(fields({ hosts: each(certificateHost), secretName })),
  }),
);

export const ingressRules: KindRules<Ingress> = {
  setsGeneration: true,
  always: fields({ spec }),
  create: when(
    ({ metadata, spec }) =>
      metadata?.annotations?.[classAnnotation] !== undefined && spec?.ingressClassName !== undefined,
    (_, at) => atClassAnnotation(at).invalid("cannot be set together with spec.ingressClassName"),
  ),
  statusUpdate: balancerStatusUpdate,
};
