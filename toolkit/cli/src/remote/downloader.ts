import type { Settings } from "../settings/types.js";
import type { DownloadFlags, Downloads, Request } from "./downloads.js";

/** Gives a URL's content. `location` is the flag's value that led to the URL. */
export type Download = (
  url: string,
  location?: string,
  inspect?: Request["inspect"],
) => Promise<Uint8Array | undefined>;

/** Loads nothing until the first download. */
export function downloader({ folder, unasked }: Pick<Settings, "folder" | "unasked">, flags: DownloadFlags): Download {
  let downloads: Promise<Downloads> | undefined;
  return async (url, location = url, inspect = () => {}) => {
    downloads ??= import("./downloads.js").then(({ Downloads }) => new Downloads(folder, flags));
    return (await downloads).get(url, { isUnasked: unasked.includes(location), inspect });
  };
}
