/** Puts into a test server's etcd an object that the server would not take, as an older release might have stored it. */

const folders: Readonly<Record<string, string>> = {
  customresourcedefinitions: "apiextensions.k8s.io/customresourcedefinitions",
  endpoints: "services/endpoints",
  ingresses: "ingress",
  nodes: "minions",
  replicationcontrollers: "controllers",
  services: "services/specs",
};

const base64 = (text: string): string => Buffer.from(text).toString("base64");

/** The server reads JSON of any version that it serves, whatever it writes itself. */
export async function plant(
  etcdUrl: string,
  kind: { plural: string; namespaced: boolean },
  name: string,
  object: object,
): Promise<void> {
  const key = `/registry/${folders[kind.plural] ?? kind.plural}/${kind.namespaced ? "default/" : ""}${name}`;
  const body = JSON.stringify({ key: base64(key), value: base64(JSON.stringify(object)) });
  const response = await fetch(`${etcdUrl}/v3/kv/put`, { method: "POST", body });
  if (!response.ok) throw new Error(`etcd answered ${response.status} for ${key}`);
}
