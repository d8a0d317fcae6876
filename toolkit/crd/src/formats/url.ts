/** The parts of a URL. `host` is unescaped; `path` and `query` are as written. */
export interface Url {
  readonly scheme: string;
  readonly host: string;
  readonly path: string;
  readonly query: string;
}

const BROKEN_ESCAPE = /%(?![\da-f]{2})/i;
const NOT_IN_USER = /[^\w.:~!$&'()*+,;=%@-]/;
const NOT_IN_HOST = /[^\w.:~!$&'()*+,;=[\]<>"%\u0080-\uffff-]|%(?!25|[89a-f][\da-f])/i;

/** Undoes `%xx` escapes. Bytes that are not UTF-8 become U+FFFD. */
export function unescapeUrl(text: string): string | undefined {
  if (BROKEN_ESCAPE.test(text)) return undefined;
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split("%"), (digits) => Number.parseInt(digits, 16));
    return new TextDecoder().decode(bytes);
  });
}

function readHost(authority: string): string | undefined {
  const at = authority.lastIndexOf("@");
  const user = authority.slice(0, Math.max(at, 0));
  const host = authority.slice(at + 1);
  const hasGoodPort = host.startsWith("[") ? /\](?::\d*)?$/.test(host) : !host.includes(":") || /:\d*$/.test(host);
  const isGood = hasGoodPort && !NOT_IN_USER.test(user) && !BROKEN_ESCAPE.test(user) && !NOT_IN_HOST.test(host);
  return isGood ? unescapeUrl(host) : undefined;
}

/**
 * Reads what an HTTP request may name: an absolute URL or an absolute path. The server's reading differs from the
 * WHATWG `URL` in what it accepts and in leaving the parts as they were written.
 */
export function parseRequestUri(text: string): Url | undefined {
  if (/[^ -~\u0080-\uffff]/.test(text)) return undefined;
  if (text === "*") return { scheme: "", host: "", path: text, query: "" };
  const [, written = "", rest = "", query = ""] = /^(?:([a-z][a-z\d+.-]*):)?([^?]*)\??(.*)$/is.exec(text) ?? [];
  const scheme = written.toLowerCase();
  if (!rest.startsWith("/")) return scheme ? { scheme, host: "", path: "", query } : undefined;
  const [, authority = "", path = rest] = (scheme && /^\/\/([^/]*)(.*)$/s.exec(rest)) || [];
  const host = readHost(authority);
  return host === undefined || BROKEN_ESCAPE.test(path) ? undefined : { scheme, host, path, query };
}
