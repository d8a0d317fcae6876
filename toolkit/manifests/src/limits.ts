/** What one document may hold. A stream may hold any number of documents. */
export const limits: {
  /** Characters, with aliases expanded. */
  readonly documentSize: number;
  /** Levels of maps and lists, with aliases expanded. */
  readonly depth: number;
  /** Warnings kept for one document. */
  readonly warnings: number;
} = Object.freeze({ documentSize: 64 * 1024 * 1024, depth: 256, warnings: 1000 });

export const tooLarge: string = `the document is larger than the limit of ${limits.documentSize / 1024 / 1024} MiB`;
export const tooDeep: string = `the document is nested deeper than the limit of ${limits.depth} levels`;
