import type { Status } from "@kubewright/meta-v1";
import { ClusterError, isClusterError, isNotFound } from "../errors.js";

export interface DiscoveryDocument {
  readonly versions?: readonly string[];
  readonly groups?: readonly { readonly versions: readonly { readonly groupVersion: string }[] }[];
  readonly resources?: readonly { readonly name: string }[];
}

const API_PATH = /^\/(?:api|apis\/(?<group>[^/]+))\/(?<version>[^/]+)(?:(?:\/namespaces\/[^/]+)?\/(?<plural>[^/]+))?/;

/**
 * Whether discovery confirms that nothing is served at a path. The server answers a kind that it lacks with a 404 in
 * plain text, and so does a proxy that has lost its route.
 */
export async function isUnserved(path: string, get: (path: string) => Promise<DiscoveryDocument>): Promise<boolean> {
  const { group, version, plural } = API_PATH.exec(path)?.groups ?? {};
  if (version === undefined) return false;
  const [root, groupVersion] = group ? ["/apis", `${group}/${version}`] : ["/api", version];
  try {
    const { groups, versions } = await get(root);
    const served = versions ?? groups?.flatMap((entry) => entry.versions.map((each) => each.groupVersion));
    if (served?.includes(decodeURIComponent(groupVersion)) === false) return true;
    if (plural === undefined) return false;
    return (await get(`${root}/${groupVersion}`)).resources?.every(({ name }) => name !== plural) ?? false;
  } catch (error) {
    if (!isClusterError(error)) throw error;
    return isNotFound(error);
  }
}

export function strayNotFound(status: Status): ClusterError {
  return new ClusterError(`${status.message} (not the API server's own answer, so no proof of absence)`, status);
}
