import type { Defaults } from "@kubewright/core-utils/rules";
import type { ResourceQuota } from "../generated/types.js";
import { defaultResourceList } from "./resource-list.js";

export const defaultResourceQuota: Defaults<ResourceQuota> = ({ spec }) => defaultResourceList(spec?.hard);
