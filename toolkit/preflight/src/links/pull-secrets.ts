import type { Link } from "./model/context.js";
import { templateOf } from "./model/workloads.js";

/** The Secrets that images are pulled with. The kubelet goes on without one, and the image may be public. */
export const pullSecrets: Link = (context) =>
  function* (subject) {
    const { type, namespace, written } = subject;
    const holder = type === "ServiceAccount" ? written : templateOf(subject, written)?.at("spec");
    for (const reference of holder?.at("imagePullSecrets").items ?? []) {
      const name = reference.at("name");
      const target = { type: "Secret", namespace, name: name.text ?? "" };
      if (!target.name || context.seek(target) !== "absent") continue;
      yield context.remarkOn(name, target, "links/missing-pull-secret");
    }
  };
