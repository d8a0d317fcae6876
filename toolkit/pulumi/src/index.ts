import { registerProvider } from "./registration.js";

export { providerVersion } from "./generated/sdk.js";
export { Provider, type ProviderArgs, type ProviderSettings } from "./provider.js";
export { resources } from "./resources.js";
export type * from "./types.js";
export { InvalidResourceError } from "./validation.js";

registerProvider();
