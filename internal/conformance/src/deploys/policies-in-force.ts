import type { Connection } from "@kubewright/servers";
import type { JsonObject } from "../json.js";
import { uniqueTag, until } from "../server/store.js";
import { boundPolicy, creating } from "./author/policies.js";
import { hold } from "./writes.js";

/**
 * Waits until the server enforces the policies that it holds, which it reads from a cache once a second. It sees changes
 * in order, so it has them all once it enforces a later one.
 */
export async function awaitPolicies(server: Connection): Promise<void> {
  const name = `marker-${uniqueTag()}`;
  // A marker is never deleted: when the last policy with parameters of a built-in kind goes, the server stops watching
  // that kind for good.
  const policy = {
    matchConstraints: { resourceRules: [{ ...creating("", "secrets"), resourceNames: [name] }] },
    paramKind: { apiVersion: "v1", kind: "ConfigMap" },
  };
  const binding = { paramRef: { name, parameterNotFoundAction: "Deny" } };
  const mutation = { expression: "Object{metadata: Object.metadata{labels: {'is': 'changed'}}}" };
  const mutations = [{ patchType: "ApplyConfiguration", applyConfiguration: mutation }];
  const validations = [{ expression: "!has(object.metadata.labels)", message: "marked" }];
  const post = (path: string, body: object) => server.request<JsonObject>("POST", path, body);

  await post("/api/v1/namespaces/default/configmaps", { metadata: { name } });
  for (const object of [
    ...boundPolicy("Mutating", name, { ...policy, mutations, reinvocationPolicy: "Never" }, binding),
    ...boundPolicy("Validating", name, { ...policy, validations }, { ...binding, validationActions: ["Deny"] }),
  ]) {
    await hold(server, object);
  }
  await until("the policies are in force", async () => {
    const { body } = await post("/api/v1/namespaces/default/secrets?dryRun=All", { metadata: { name } });
    return String(body.message).endsWith("marked");
  });
}
