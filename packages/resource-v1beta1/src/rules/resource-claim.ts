import type { KindRules } from "@kubewright/meta-v1/internal/rules/kind-rules";
import { type AnyClaim, claimRules } from "@kubewright/resource-v1/internal/rules/resource-claim";
import { request } from "./requests.js";

export const resourceClaimRules: KindRules<AnyClaim> = claimRules(request);
