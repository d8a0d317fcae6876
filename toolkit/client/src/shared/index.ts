/** What an apply decides without asking a server, for Kubewright's other packages. */

export { mapLimited } from "../batch/limit.js";
export { applyStages } from "../batch/stages.js";
export { groupKindOf } from "../batch/target.js";
export { isClientSideApply } from "../ownership/last-applied.js";
export { DEFAULT_FIELD_MANAGER, handedOver } from "../ownership/managers.js";
export { predecessorsIn } from "../ownership/predecessors.js";
