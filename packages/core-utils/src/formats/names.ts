import type { Place } from "../rules/place.js";

/** A rule on text that can also be asked directly. */
export interface TextFormat {
  (text: string, at: Place): void;
  /** What is wrong with `text`, or undefined. */
  problem(text: string): string | undefined;
  test(text: string): boolean;
  /** What is wrong with `text` as a `generateName`, to which the server adds letters and digits. */
  prefixProblem(text: string): string | undefined;
}

type Problem = (text: string) => string | undefined;

/** Makes a rule, which also has `test` and `problem`, from a function that says what is wrong with a text. */
export function textFormat(
  problem: Problem,
  // The server excuses a prefix's last dash by putting one letter in place of its last two characters.
  prefixProblem: Problem = (text) => problem(text.replace(/.-$/s, "a")),
): TextFormat {
  const rule = (text: string, at: Place): void => {
    const found = problem(text);
    if (found !== undefined) at.invalid(found);
  };
  return Object.assign(rule, { problem, prefixProblem, test: (text: string) => problem(text) === undefined });
}

/** Text of at most `longest` characters that matches `pattern`; `wanted` completes "must be …". */
export function patternFormat(pattern: RegExp, longest: number, wanted: string): TextFormat {
  return textFormat((text) => {
    if (text.length > longest) return `must be at most ${longest} characters long, not ${text.length}`;
    return pattern.test(text) ? undefined : `must be ${wanted}`;
  });
}

/** RFC 1123 label, such as `my-name`. */
export const dnsLabel: TextFormat = /* @__PURE__ */ patternFormat(
  /^[a-z0-9](?:[-a-z0-9]*[a-z0-9])?$/,
  63,
  'a DNS label: lower-case letters, digits and "-", with a letter or digit at each end',
);

/** RFC 1035 label: a DNS label that begins with a letter. */
export const dns1035Label: TextFormat = /* @__PURE__ */ patternFormat(
  /^[a-z](?:[-a-z0-9]*[a-z0-9])?$/,
  63,
  'lower-case letters, digits and "-", with a letter first and a letter or digit last',
);

/** RFC 1123 subdomain, such as `shop.example.com`. */
export const dnsSubdomain: TextFormat = /* @__PURE__ */ patternFormat(
  /^[a-z0-9]+(?:(?:-+|\.)[a-z0-9]+)*$/,
  253,
  'a DNS name: lower-case letters, digits, "-" and ".", with a letter or digit at each end and around each dot',
);

/** Such as `*.example.com`. */
export const wildcardSubdomain: TextFormat = /* @__PURE__ */ textFormat((text) =>
  text.length <= 253 && text.startsWith("*.") && dnsSubdomain.test(text.slice(2))
    ? undefined
    : 'must be "*." and then a lower-case DNS name, at most 253 characters in all',
);

const labelWord = /* @__PURE__ */ patternFormat(
  /^[A-Za-z0-9](?:[-\w.]*[A-Za-z0-9])?$/,
  63,
  'letters, digits, "-", "_" and ".", with a letter or digit at each end',
);

/** The value of a label, which may be empty. */
export const labelValue: TextFormat = /* @__PURE__ */ textFormat((text) =>
  text === "" ? undefined : labelWord.problem(text),
);

/** The form of a label's key: `name` or `example.com/name`. */
export const qualifiedName: TextFormat = /* @__PURE__ */ textFormat((text) => {
  if (recentNames.has(text)) return undefined;
  const problem = qualifiedNameProblem(text);
  if (recentNames.size >= 512) recentNames.clear();
  if (problem === undefined) recentNames.add(text);
  return problem;
});

// The same few keys label object after object.
const recentNames = /* @__PURE__ */ new Set<string>();

function qualifiedNameProblem(text: string): string | undefined {
  const slash = text.indexOf("/");
  if (slash < 0) return labelWord.problem(text);
  if (text.includes("/", slash + 1)) return 'must have one "/" at most, as in example.com/name';
  const inPrefix = dnsSubdomain.problem(text.slice(0, slash));
  if (inPrefix) return `the part before "/" ${inPrefix}`;
  const inName = labelWord.problem(text.slice(slash + 1));
  return inName && `the part after "/" ${inName}`;
}

/** Any name that is safe as one segment of a URL's path. */
export const pathSegment: TextFormat = /* @__PURE__ */ textFormat(
  (text) => (text === "." || text === ".." ? 'must be a name other than "." and ".."' : unsafeInPath(text)),
  unsafeInPath,
);

function unsafeInPath(text: string): string | undefined {
  return /[/%]/.test(text) ? 'must be a name without "/" and "%"' : undefined;
}

/** An IANA service name, such as `http-alt`. */
export const portName: TextFormat = /* @__PURE__ */ patternFormat(
  /^(?=.*[a-z])[a-z0-9]+(?:-[a-z0-9]+)*$/,
  15,
  'a port name: lower-case letters and digits, at least one letter, and "-" only singly between them',
);

/** A key of a ConfigMap or Secret, which becomes a file's name. */
export const configKey: TextFormat = /* @__PURE__ */ patternFormat(
  /^(?!\.$|\.\.)[-.\w]+$/,
  253,
  'letters, digits, "-", "_" and ".", but neither "." alone nor beginning with ".."',
);

/** A domain and a URL's path, such as `example.com/ingress/controller`. */
export const domainPrefixedPath: TextFormat = /* @__PURE__ */ textFormat((text) => {
  const slash = text.indexOf("/");
  if (slash < 1 || slash === text.length - 1) return "must be a domain and a path, such as example.com/controller";
  const inDomain = dnsSubdomain.problem(text.slice(0, slash));
  if (inDomain) return `the part before "/" ${inDomain}`;
  return /^[-\w/.~%!$&'()*+,;=:]+$/.test(text.slice(slash))
    ? undefined
    : "the path must hold only letters, digits and -._~%!$&'()*+,;=:/";
});

/** The API group of an `apiVersion`: `apps` for `apps/v1`, and `""` for the core group's `v1`. */
export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}
