import { parseUrl } from "@kubewright/core-utils/shared";

/** Undoes `%xx` escapes; undefined if one is broken. Bytes that are not UTF-8 become U+FFFD. */
export function unescapeUrl(text: string): string | undefined {
  if (/%(?![\da-f]{2})/i.test(text)) return undefined;
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split("%"), (digits) => Number.parseInt(digits, 16));
    return new TextDecoder().decode(bytes);
  });
}

/** What an HTTP request may name: an absolute URL, an absolute path or `*`. */
export function isRequestUri(text: string): boolean {
  // A request has no fragment, so "#" is like "^": fine in a path or a query, and nowhere else.
  const plain = text.replaceAll("#", "^");
  // Without a scheme it has no host either, and `//a` is a path.
  return plain.startsWith("/")
    ? parseUrl(`/path${plain}`) !== undefined
    : plain === "*" || Boolean(parseUrl(plain)?.scheme);
}
