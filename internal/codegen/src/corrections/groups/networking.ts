import type { Corrections } from "../corrections.js";

const namespacedParameters = { name: "IngressClassNamespacedParams", onSince: 22 };

export const corrections: Corrections = {
  required: [
    "IngressClassSpec.controller",
    "IngressServiceBackend.port",
    "ServiceCIDRSpec.cidrs",
    "Ingress.spec",
    "IngressClass.spec",
    "IPAddress.spec",
    "ServiceCIDR.spec",
  ],
  enums: {
    "v1beta1/HTTPIngressPath.pathType": ["Exact", "ImplementationSpecific", "Prefix"],
    "IngressClassParametersReference.scope": ["Cluster", "Namespace"],
  },
  gates: {
    "IngressClassParametersReference.scope": namespacedParameters,
    "IngressClassParametersReference.namespace": namespacedParameters,
  },
  defaulted: {
    "v1beta1/HTTPIngressPath": ["pathType"],
    "v1/IngressClassParametersReference": ["scope"],
    NetworkPolicy: ["spec"],
    NetworkPolicyPort: ["protocol"],
    NetworkPolicySpec: ["podSelector", "policyTypes"],
  },
  kinds: {
    "v1/Ingress": { since: 19 },
    "v1/IngressClass": { since: 19 },
    "v1beta1/Ingress": { since: 14, deprecatedSince: 19 },
    "v1beta1/IngressClass": { since: 18, deprecatedSince: 19 },
    "v1beta1/IPAddress": { since: 31, deprecatedSince: 34 },
    "v1beta1/ServiceCIDR": { since: 31, deprecatedSince: 34 },
  },
};
