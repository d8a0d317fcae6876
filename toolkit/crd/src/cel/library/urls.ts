import { quote } from "@kubewright/core-utils";
import { parseRequestUri, type Url, unescapeUrl } from "../../formats/url.js";
import { carry, fail, type Library, listOf, mapOf, textOf, unload, type Value } from "../values.js";

function parseUrl(text: string): Url {
  const url = parseRequestUri(text) && parseRequestUri(text.split("#", 1)[0] ?? "");
  if (!url) fail(`${quote(text)} is not an absolute URL or path`);
  // A request takes `//host/path` for a path. Once it is a URL value, it has a host.
  if (url.scheme !== "" || !/^\/\/(?!\/)/.test(url.path)) return url;
  return { ...parseUrl(`any:${text}`), scheme: "" };
}

function splitHost(url: Value): { name: string; port: string } {
  const { host } = unload("URL", url);
  const port = /:(\d*)$/.exec(host);
  return { name: host.slice(0, port?.index).replace(/^\[(.*)\]$/, "$1"), port: port?.[1] ?? "" };
}

function escapedPath({ path }: Url): string {
  if (/^[\w.~!$&'()*+,;=:@[\]%/-]*$/.test(path)) return path;
  const escapeByte = (byte: number) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;
  return (unescapeUrl(path) ?? path).replace(/[^\w.~$&+,/:;=@-]+/g, (run) =>
    Array.from(new TextEncoder().encode(run), escapeByte).join(""),
  );
}

function queryOf({ query }: Url): Value {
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
  url: (text) => carry("URL", parseUrl(textOf(text))),
  isURL: (text) => parseRequestUri(textOf(text)) !== undefined,
  getScheme: (url) => unload("URL", url).scheme,
  getHost: (url) => unload("URL", url).host,
  getHostname: (url) => splitHost(url).name,
  getPort: (url) => splitHost(url).port,
  getEscapedPath: (url) => escapedPath(unload("URL", url)),
  getQuery: (url) => queryOf(unload("URL", url)),
};
