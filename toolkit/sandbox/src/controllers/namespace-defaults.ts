/** The objects that every namespace has, and gets again when they are deleted. */
import { isTerminating } from "../object.js";
import { create } from "../writes/create.js";
import { internalWrite } from "../writes/write.js";
import type { Controller } from "./controller.js";
import { ROOT_CERTIFICATE } from "./root-certificate.js";

function keeping(controller: string, plural: string, name: string, content: object): Controller {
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
      await create(server, write, { metadata: { name }, ...content });
    },
  };
}

export const serviceAccounts: Controller = keeping("serviceaccount-controller", "serviceaccounts", "default", {});

export const rootCertificates: Controller = keeping(
  "root-ca-certificate-publisher-controller",
  "configmaps",
  "kube-root-ca.crt",
  { data: { "ca.crt": ROOT_CERTIFICATE } },
);
