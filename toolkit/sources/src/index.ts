export { describeError, SourceError } from "./errors.js";
export { type FindOptions, findSources } from "./find-sources.js";
export { type Batch, isOtherData, readSources } from "./read-sources.js";
export { definitionsAmong, isDefinition, type Source } from "./source.js";
