import type { Namespace } from "@kubewright/core-v1";
import { isTerminating } from "../object.js";
import { type Controller, discard, edit } from "./controller.js";

const FINALIZER = "kubernetes";

/** Empties a namespace that is being deleted, and lets it go once it is empty. */
export const namespaces: Controller = {
  name: "namespace-controller",
  cares: ({ type, entry }) =>
    entry.resource.key === "namespaces" ? isTerminating(entry.object) : type === "DELETED" && entry.namespace !== "",
  async react(server, { entry }) {
    const { store } = server;
    const namespace = store.get("namespaces", "", entry.namespace || entry.name);
    const finalizers = (namespace?.object as Namespace | undefined)?.spec?.finalizers;
    if (!namespace || !isTerminating(namespace.object) || !finalizers?.includes(FINALIZER)) return;
    const contents = entry.namespace ? [] : store.keysIn(entry.name).flatMap((key) => store.all(key, entry.name));
    for (const content of contents) await discard(server, content, { propagationPolicy: "Background" });
    if (store.keysIn(namespace.name).length > 0) return;
    const spec = { finalizers: finalizers.filter((name) => name !== FINALIZER) };
    await edit(server, namespace, (live) => ({ ...live, spec }), { subresource: "finalize" });
  },
};
