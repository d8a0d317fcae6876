import type { KindRules } from "@kubewright/meta-v1/internal/rules/kind-rules";
import { type AnyTemplate, templateRules } from "@kubewright/resource-v1/internal/rules/resource-claim-template";
import { request } from "./requests.js";

export const resourceClaimTemplateRules: KindRules<AnyTemplate> = templateRules(request);
