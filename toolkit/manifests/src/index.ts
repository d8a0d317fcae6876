export { limits } from "./limits.js";
export { linesOf } from "./lines.js";
export { spanAt } from "./parsed-document.js";
export { parseManifests, readDocument, readManifests } from "./read.js";
export { type DocumentValue, readValue } from "./read-value.js";
export { splitDocuments } from "./split/documents.js";
export type {
  Frame,
  Manifest,
  ManifestEntry,
  Path,
  Position,
  ReadError,
  ReadWarning,
  SourceDocument,
  Span,
  UnreadableManifest,
} from "./types.js";
export { type JsonOptions, toJson } from "./write/json.js";
export { toYaml } from "./write/yaml.js";
