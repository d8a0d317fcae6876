/** The objects that every namespace has, and gets again when they are deleted. */
import { type ApiObject, isTerminating } from "../object.js";
import { create } from "../writes/create.js";
import { internalWrite } from "../writes/write.js";
import type { Controller } from "./controller.js";
import { ROOT_CERTIFICATE } from "./root-certificate.js";

const ACCOUNT = { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "default" } };
const CERTIFICATE = {
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name: "kube-root-ca.crt" },
  data: { "ca.crt": ROOT_CERTIFICATE },
};

export const IN_EVERY_NAMESPACE: readonly ApiObject[] = [ACCOUNT, CERTIFICATE];

function keeping(controller: string, plural: string, object: ApiObject): Controller {
  const { name = "" } = object.metadata;
  return {
    name: controller,
    cares: ({ type, entry }) =>
      type === "ADDED"
        ? entry.resource.key === "namespaces"
        : type === "DELETED" && entry.resource.key === plural && entry.name === name,
    async react(server, { entry }) {
      const namespace = server.store.get("namespaces", "", entry.namespace || entry.name);
      if (!namespace || isTerminating(namespace.object) || server.store.get(plural, namespace.name, name)) return;
      const write = internalWrite(await server.resources.builtIn("v1", plural), namespace.name, name);
      await create(server, write, object);
    },
  };
}

export const serviceAccounts: Controller = keeping("serviceaccount-controller", "serviceaccounts", ACCOUNT);

export const rootCertificates: Controller = keeping(
  "root-ca-certificate-publisher-controller",
  "configmaps",
  CERTIFICATE,
);
