import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  enums: { "v1beta1/HTTPIngressPath.pathType": ["Exact", "ImplementationSpecific", "Prefix"] },
  kinds: {
    "v1/Ingress": { since: 19 },
    "v1/IngressClass": { since: 19 },
    "v1beta1/Ingress": { since: 14, deprecatedSince: 19 },
    "v1beta1/IngressClass": { since: 18, deprecatedSince: 19 },
    "v1beta1/IPAddress": { since: 31, deprecatedSince: 34 },
    "v1beta1/ServiceCIDR": { since: 31, deprecatedSince: 34 },
  },
};
