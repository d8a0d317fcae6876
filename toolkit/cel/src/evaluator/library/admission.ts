/** The functions that only admission's expressions call. */
import { type Library, textOf, UnknownInput } from "../values.js";

/** Every check starts with one of these, on `authorizer` or on its `requestResource`. */
const CHECK_STARTS = "path group serviceAccount subresource namespace name fieldSelector labelSelector check";

function askAuthorizer(): never {
  throw new UnknownInput("authorizer");
}

export const admission: Library = {
  ...Object.fromEntries(CHECK_STARTS.split(" ").map((name) => [name, askAuthorizer])),
  "jsonpatch.escapeKey": (key) => textOf(key).replaceAll("~", "~0").replaceAll("/", "~1"),
};
