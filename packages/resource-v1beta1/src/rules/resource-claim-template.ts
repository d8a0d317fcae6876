import type { KindRules } from "@kubewright/meta-v1/shared";
import { type AnyTemplate, templateRules } from "@kubewright/resource-v1/shared";
import { request } from "./requests.js";

export const resourceClaimTemplateRules: KindRules<AnyTemplate> = templateRules(request);
