import { EnvHttpProxyAgent, fetch } from "undici";
import { describeError } from "../exit.js";

const TIME_LIMIT_S = 30;
const SIZE_LIMIT_MIB = 32;

/** No answer came, as opposed to one that says no. */
export class Unreachable extends Error {}

/** A URL's content, or undefined if the server says that it has none. Proxies are those of the environment. */
export async function fetchBytes(location: string): Promise<Uint8Array | undefined> {
  const url = new URL(location);
  const login = url.username && Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString("base64");
  Object.assign(url, { username: "", password: "" });
  const dispatcher = new EnvHttpProxyAgent();
  const signal = AbortSignal.timeout(TIME_LIMIT_S * 1000);
  try {
    const response = await fetch(url, {
      dispatcher,
      signal,
      headers: login ? { authorization: `Basic ${login}` } : {},
    });
    if (response.status === 404) return undefined;
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > SIZE_LIMIT_MIB * 2 ** 20) throw new Error(`it is larger than ${SIZE_LIMIT_MIB} MiB`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (signal.aborted) throw new Unreachable(`it did not arrive within ${TIME_LIMIT_S} s`);
    throw error instanceof TypeError ? new Unreachable(describeError(error.cause ?? error) || "no connection") : error;
  } finally {
    await dispatcher.destroy();
  }
}
