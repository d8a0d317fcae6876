import type { KindRules } from "@kubewright/meta-v1/shared";
import { type AnyClaim, claimRules } from "@kubewright/resource-v1/shared";
import { request } from "./requests.js";

export const resourceClaimRules: KindRules<AnyClaim> = claimRules(request);
