export { type ApiServer, type ApiServerOptions, type ControllerManager, startApiServer } from "./api-server.js";
export { attach } from "./attach.js";
export { MissingProgramError } from "./conda.js";
export type { Connection, Reply } from "./connection.js";
export { canRunLive } from "./live.js";
export { freePorts } from "./ports.js";
export { defaultRelease, type KubernetesPrograms, kubernetesPrograms, program } from "./programs.js";
