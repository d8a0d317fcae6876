import { quote } from "@kubewright/core-utils";
import { parseUrl, type UrlParts } from "@kubewright/core-utils/shared";
import { isRequestUri, unescapeUrl } from "../../formats/url.js";
import { carry, fail, type Library, listOf, mapOf, textOf, unload, type Value } from "../values.js";

function toUrl(text: string): UrlParts {
  const url = isRequestUri(text) ? parseUrl(text) : undefined;
  if (!url) fail(`${quote(text)} is not an absolute URL or path`);
  return { ...url, host: unescapeUrl(url.host) ?? url.host };
}

function splitHost(url: Value): { name: string; port: string } {
  const { host } = unload("URL", url);
  const port = /:(\d*)$/.exec(host);
  return { name: host.slice(0, port?.index).replace(/^\[(.*)\]$/, "$1"), port: port?.[1] ?? "" };
}

function escapedPath({ path }: UrlParts): string {
  if (/^[\w.~!$&'()*+,;=:@[\]%/-]*$/.test(path)) return path;
  const escapeByte = (byte: number) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;
  return (unescapeUrl(path) ?? path).replace(/[^\w.~$&+,/:;=@-]+/g, (run) =>
    Array.from(new TextEncoder().encode(run), escapeByte).join(""),
  );
}

function queryOf({ query }: UrlParts): Value {
  const values = new Map<string, string[]>();
  for (const pair of query.replaceAll("+", " ").split("&")) {
    const [name = "", ...rest] = pair.split("=");
    const [key, value] = [unescapeUrl(name), unescapeUrl(rest.join("="))];
    if (pair === "" || pair.includes(";") || key === undefined || value === undefined) continue;
    if (!values.get(key)?.push(value)) values.set(key, [value]);
  }
  return mapOf([...values].map(([key, list]) => [key, listOf(list)]));
}

export const urls: Library = {
  url: (text) => carry("URL", toUrl(textOf(text))),
  isURL: (text) => isRequestUri(textOf(text)),
  getScheme: (url) => unload("URL", url).scheme,
  getHost: (url) => unload("URL", url).host,
  getHostname: (url) => splitHost(url).name,
  getPort: (url) => splitHost(url).port,
  getEscapedPath: (url) => escapedPath(unload("URL", url)),
  getQuery: (url) => queryOf(unload("URL", url)),
};
