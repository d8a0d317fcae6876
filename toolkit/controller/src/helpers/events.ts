import { randomBytes } from "node:crypto";
import { type Cluster, isNotFound, type Resource, type StoredObject } from "@kubewright/client";
import { formatTime } from "@kubewright/core-utils";

export interface EventInput {
  /** By default `Normal`. */
  readonly type?: "Normal" | "Warning" | undefined;
  /** One word in upper camel case, such as `Deployed`. */
  readonly reason: string;
  readonly message: string;
}

export const EVENTS: Resource = { apiVersion: "v1", kind: "Event", plural: "events", namespaced: true };

/** How many distinct Events are remembered, to count a repeat instead of storing it again. */
const REMEMBERED = 4096;

/** Some kinds take names that an Event does not. */
function newEventName(objectName: string): string {
  const words = objectName.slice(0, 200).match(/[a-z\d]+/g) ?? ["event"];
  return `${words.join("-")}.${randomBytes(8).toString("hex")}`;
}

/** Writes the Events of one controller. */
export class EventRecorder {
  readonly #component: string;
  readonly #recent = new Map<string, { readonly name: string; readonly count: number }>();

  constructor(component: string) {
    this.#component = component;
  }

  async record(cluster: Cluster, about: StoredObject, { type = "Normal", reason, message }: EventInput): Promise<void> {
    const { name, namespace, uid } = about.metadata;
    const identity = JSON.stringify([uid, type, reason, message]);
    const earlier = this.#recent.get(identity);
    const event = {
      name: earlier?.name ?? newEventName(name),
      count: (earlier?.count ?? 0) + 1,
    };
    const repeat = { count: event.count, lastTimestamp: formatTime(new Date()) };
    const options = { namespace: namespace ?? "default", fieldManager: this.#component, validate: false };
    const create = () =>
      cluster.create(
        {
          apiVersion: EVENTS.apiVersion,
          kind: EVENTS.kind,
          metadata: { name: event.name },
          involvedObject: { apiVersion: about.apiVersion, kind: about.kind, name, namespace, uid },
          source: { component: this.#component },
          ...{ type, reason, message, firstTimestamp: repeat.lastTimestamp, ...repeat },
        },
        options,
      );

    if (!earlier) await create();
    else {
      // The server forgets an Event after an hour.
      await cluster
        .patch(EVENTS, event.name, { type: "merge", body: repeat }, options)
        .catch((error) => (isNotFound(error) ? create() : Promise.reject(error)));
    }
    this.#recent.delete(identity);
    this.#recent.set(identity, event);
    if (this.#recent.size > REMEMBERED) this.#recent.delete(this.#recent.keys().next().value as string);
  }
}
