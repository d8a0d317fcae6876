import { dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  must,
  oldObject,
  type Place,
  type Rule,
  sameValue,
  warn,
  when,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { Ingress, IngressRule, IngressSpec } from "../generated/types.js";
import { backend } from "./ingress-backend.js";
import { balancerStatusUpdate, certificateHost, isWildcard, routedHost } from "./ingress-hosts.js";
import { httpPaths } from "./ingress-paths.js";

export const classAnnotation = "kubernetes.io/ingress.class";

/** The annotation that names the class, as the server calls it. */
export function atClassAnnotation(top: Place): Place {
  return top.field("metadata", "annotations").entry(classAnnotation).called(`annotations.${classAnnotation}`);
}

// v1beta1 took any secretName and any paths under a wildcard host, so an update may keep what is stored.
const stored = (at: Place): Draft<IngressSpec> | undefined => oldObject<Ingress>(at)?.spec;

const secretName: Check<string> = when(
  (_, at) => !stored(at)?.tls?.some((tls) => tls.secretName !== undefined && !dnsSubdomain.test(tls.secretName)),
  dnsSubdomain,
);

const rule: Rule<IngressRule> = all(
  fields({ host: routedHost }),
  when(
    (value, at) => !stored(at)?.rules?.some((old) => isWildcard(old.host) && sameValue(old, value)),
    fields({ http: httpPaths(backend) }),
  ),
);

const spec: Rule<IngressSpec> = all(
  must(({ defaultBackend, rules }) => defaultBackend ?? rules?.length, "needs defaultBackend, rules or both"),
  fields({
    defaultBackend: backend,
    ingressClassName: dnsSubdomain,
    rules: each(rule),
    tls: each(fields({ hosts: each(certificateHost), secretName })),
  }),
);

const oneClass: Rule<Ingress> = (ingress, at) => {
  const annotated = ingress.metadata?.annotations?.[classAnnotation];
  if (annotated === undefined) return;
  const named = ingress.spec?.ingressClassName;
  if (named === undefined)
    warn(
      atClassAnnotation(at),
      "ingress/deprecated-class-annotation",
      "is deprecated: name the class in spec.ingressClassName",
    );
  else if (named !== annotated) atClassAnnotation(at).invalid(`must equal spec.ingressClassName, ${at.show(named)}`);
};

export const ingressRules: KindRules<Ingress> = {
  setsGeneration: true,
  always: fields({ spec }),
  create: oneClass,
  statusUpdate: balancerStatusUpdate,
};
