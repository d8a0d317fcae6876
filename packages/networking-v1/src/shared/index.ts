/** What the group's other versions share with this one. */

export { atClassAnnotation, classAnnotation } from "../rules/ingress.js";
export { ingressClassRules } from "../rules/ingress-class.js";
export { balancerStatusUpdate, certificateHost, isWildcard, routedHost } from "../rules/ingress-hosts.js";
export { httpPaths } from "../rules/ingress-paths.js";
export { ipAddressRules } from "../rules/ip-address.js";
export { objectReference } from "../rules/references.js";
export { serviceCidrRules } from "../rules/service-cidr.js";
