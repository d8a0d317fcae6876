const WARNING = /299 \S+ "((?:[^"\\]|\\.)*)"/g;

/** The texts of a response's Warning headers, which arrive joined by commas and one byte a character. */
export function parseWarnings(header: string | undefined): string[] {
  return [...(header ?? "").matchAll(WARNING)].map(([, quoted = ""]) =>
    Buffer.from(quoted.replace(/\\(.)/g, "$1"), "latin1").toString(),
  );
}
