// The grammar of an image's name, as registries and the server read it.
const hostPart = "[A-Za-z0-9]+(?:-+[A-Za-z0-9]+)*";
const registry = new RegExp(`^(?:${hostPart}(?:\\.${hostPart})*|\\[[A-Fa-f0-9:]+\\])(?::\\d+)?$`);
const pathPart = /^[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*$/;
const digest = /^(?:sha256:[a-f0-9]{64}|sha384:[a-f0-9]{96}|sha512:[a-f0-9]{128})$/;

function isRepository(name: string): boolean {
  const parts = name.split("/");
  const [first = ""] = parts;
  const hasRegistry = parts.length > 1 && (first === "localhost" || /[.:A-Z]/.test(first)) && registry.test(first);
  const path = hasRegistry ? parts.slice(1) : parts;
  const implied = parts.length === 1 ? "library/".length : 0;
  return path.join("/").length + implied <= 255 && path.every((part) => pathPart.test(part));
}

/** An image that may move is always pulled: one tagged `latest`, or with neither tag nor digest. */
export function defaultPullPolicy(image = ""): string {
  const at = image.indexOf("@");
  const tagged = at < 0 ? image : image.slice(0, at);
  const isLatest = tagged.endsWith(":latest");
  if (!isLatest && (at >= 0 || tagged.lastIndexOf(":") > tagged.lastIndexOf("/"))) return "IfNotPresent";
  const isReadable =
    isRepository(isLatest ? tagged.slice(0, -":latest".length) : tagged) &&
    (at < 0 || digest.test(image.slice(at + 1))) &&
    !/^[a-f0-9]{64}$/.test(image);
  return isReadable ? "Always" : "IfNotPresent";
}
