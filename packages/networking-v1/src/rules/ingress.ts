import { dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  must,
  type Place,
  type Rule,
  ratcheting,
  violates,
  warn,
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
const secretName: Check<string> = ratcheting<string, Draft<Ingress>>(
  (old, at) => !!old.spec?.tls?.some((tls) => violates(dnsSubdomain, tls.secretName, at)),
  dnsSubdomain,
);

const paths: Rule<IngressRule> = fields({ http: httpPaths(backend) });
const hasWildcard = ({ host }: Draft<IngressRule>): boolean => isWildcard(host);

const rule: Rule<IngressRule> = all(
  fields({ host: routedHost }),
  ratcheting(
    (old: Draft<Ingress>, at) =>
      !!old.spec?.rules?.some((one) => hasWildcard(one) && violates(paths, one, at)) && hasWildcard,
    paths,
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
