import type { ReplicaSet } from "@kubewright/apps-v1";
import type { ReplicationController } from "@kubewright/core-v1";
import { type Controller, fromName, fromTemplate, podOf } from "./made.js";

export const replicas: Controller<ReplicaSet | ReplicationController> = {
  make: (owner) => [
    {
      object: podOf(owner, owner.spec?.template),
      count: owner.spec?.replicas ?? 1,
      origins: [...fromName(), ...fromTemplate()],
    },
  ],
  running: ({ status }) => (status?.observedGeneration ? status.replicas : undefined),
  keepsPods: () => true,
};
