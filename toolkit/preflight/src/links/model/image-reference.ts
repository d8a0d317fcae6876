/** The grammar of an image reference, `[registry/]repository[:tag][@digest]`, as the kubelet reads it. */

const HOST_LABEL = /^[a-z\d](?:[a-z\d-]*[a-z\d])?$/i;
const PATH_PART = /^[a-z\d]+(?:(?:[._]|__|-+)[a-z\d]+)*$/;
const TAG = /^\w[\w.-]{0,127}$/;
const DIGEST = /^(?:sha256:[a-f\d]{64}|sha384:[a-f\d]{96}|sha512:[a-f\d]{128})$/;
const LONGEST_PATH = 255;

function isRegistry(text: string): boolean {
  const host = text.replace(/:\d+$/, "");
  return /^\[[a-f\d:]+\]$/i.test(host) || host.split(".").every((label) => HOST_LABEL.test(label));
}

function nameProblem(name: string): string | undefined {
  const [first = "", ...rest] = name.split("/");
  const path = rest.length > 0 && isRegistry(first) ? rest : [first, ...rest];
  if (path.join("/").length > LONGEST_PATH) return `its repository must be at most ${LONGEST_PATH} characters`;
  if (path.every((part) => PATH_PART.test(part))) return undefined;
  if (name.includes("://")) return "it must not start with a scheme";
  if (path.includes("")) return "a part of its name is empty";
  if (path.every((part) => PATH_PART.test(part.toLowerCase()))) return "its repository must be in lower case";
  return "it must be [registry/]repository[:tag][@digest], with a repository of lower-case letters and digits joined by '.', '_', '-' or '/'";
}

/** Why the kubelet cannot parse an image reference; undefined if it can. */
export function imageProblem(image: string): string | undefined {
  if (/^[a-f\d]{64}$/.test(image)) return "a digest must follow a repository, as in app@sha256:…";
  const [tagged = "", ...digests] = image.split("@");
  const colon = tagged.lastIndexOf(":");
  const tag = colon > tagged.lastIndexOf("/") ? tagged.slice(colon + 1) : undefined;
  const problem = nameProblem(tag === undefined ? tagged : tagged.slice(0, colon));
  if (problem) return problem;
  if (tag === "") return "its tag is empty";
  if (tag !== undefined && !TAG.test(tag)) {
    return "its tag must be at most 128 letters, digits, '_', '.' and '-', and not start with '.' or '-'";
  }
  if (digests.length === 0 || DIGEST.test(digests.join("@"))) return undefined;
  return "its digest must be sha256: and 64 lower-case hexadecimal digits, or the like for sha384 or sha512";
}
