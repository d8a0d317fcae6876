/** Formats and side checks that only some groups need, for Kubewright's other packages. */

export { blankValue } from "../decode/encode.js";
export { isOff } from "../feature-gates/state.js";
export { compareSemanticVersions, semanticVersion } from "../formats/semver.js";
export { certificateLifetime, signerName } from "../formats/signer-name.js";
export { kindName, trimSpace } from "../formats/text.js";
export { parseUrl, type UrlParts } from "../formats/url.js";
export { errorsAs } from "../rules/probe.js";
export { type SchemaSource, sourceOf } from "../zod/source.js";
