import { checkNames } from "../names.js";
import type { Server } from "../server.js";
import { StatusError } from "../status.js";
import type { Change, Store } from "../store/store.js";
import type { Controller } from "./controller.js";
import { definitions } from "./definitions.js";
import { flowSchemas } from "./flow-schemas.js";
import { garbageCollector } from "./garbage-collector.js";
import { rootCertificates, serviceAccounts } from "./namespace-defaults.js";
import { namespaces } from "./namespaces.js";
import { resourceQuotas } from "./resource-quotas.js";
import { storageProtections } from "./storage-protection.js";

const CONTROLLERS: readonly Controller[] = [
  definitions,
  flowSchemas,
  serviceAccounts,
  rootCertificates,
  namespaces,
  garbageCollector,
  ...storageProtections,
  resourceQuotas,
];

/** Controllers do their work after each write and before its answer, so that a test never has to wait for them. */
export class Controllers {
  #queue: (readonly [Controller, Change])[] = [];
  readonly #disabled: readonly string[];

  constructor(store: Store, disabled: readonly string[]) {
    const names = CONTROLLERS.flatMap(({ name }) => name ?? []);
    checkNames("disableControllers", disabled, names);
    this.#disabled = disabled;
    const running = CONTROLLERS.filter(({ name }) => !disabled.includes(name as string));
    store.subscribe((change) => {
      for (const controller of running) if (controller.cares(change, store)) this.#queue.push([controller, change]);
    });
  }

  isRunning(name: string): boolean {
    return !this.#disabled.includes(name);
  }

  /** Runs until nothing is left to do, or nothing for the API server's `own` controllers. A refused write is warned of. */
  async settle(server: Server, warnings: string[], only?: "own"): Promise<void> {
    const postponed: (readonly [Controller, Change])[] = [];
    while (this.#queue.length > 0) {
      for (const [controller, change] of this.#queue.splice(0)) {
        if (only && controller.name) postponed.push([controller, change]);
        else {
          await controller.react(server, change).catch((error: unknown) => {
            if (!(error instanceof StatusError)) throw error;
            warnings.push(`${controller.name ?? "a controller"} could not do its work: ${error.message}`);
          });
        }
      }
    }
    this.#queue = postponed;
  }
}
