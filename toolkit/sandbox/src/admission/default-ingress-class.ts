import type { ApiObject } from "../object.js";
import { defaultClassName } from "./default-class.js";
import { type AdmissionPlugin, created } from "./plugin.js";

const MARKS = ["ingressclass.kubernetes.io/is-default-class"];

type Ingress = ApiObject & { spec?: { ingressClassName?: string } };

/** A new Ingress that says nothing of a class gets the default one. */
export const defaultIngressClass: AdmissionPlugin = {
  name: "DefaultIngressClass",
  mutate(request) {
    const { metadata, spec } = created<Ingress>(request, "ingresses.networking.k8s.io") ?? {};
    if (!spec || (spec.ingressClassName ?? metadata?.annotations?.["kubernetes.io/ingress.class"]) !== undefined)
      return;
    const name = defaultClassName(request.server.store, "ingressclasses.networking.k8s.io", MARKS);
    if (name) spec.ingressClassName = name;
  },
};
