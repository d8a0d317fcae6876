/** What both forms of an Event, in v1 and in events.k8s.io, are held to. */

import { byteLength, dnsLabel, qualifiedName } from "@kubewright/core-utils";
import { all, type Check, must, orEmpty, type Place, required } from "@kubewright/core-utils/rules";

export function atMostBytes(most: number): Check<string> {
  return must((text) => byteLength(text) <= most, `must be at most ${most} bytes long`);
}

export const reporter: Check<string> = all(required, orEmpty(qualifiedName));
export const shortText: Check<string> = all(required, atMostBytes(128));
export const note: Check<string> = atMostBytes(1024);

interface Subject {
  /** The Event's own namespace. A manifest may leave it to the request. */
  readonly own: string | undefined;
  /** The namespace of the object that the Event is about. */
  readonly about: string | undefined;
  readonly hasEventTime: boolean;
}

export function checkSubjectNamespace({ own, about, hasEventTime }: Subject, at: Place): void {
  if (about === undefined) {
    const homes = hasEventTime ? ["default", "kube-system"] : ["default"];
    if (own === undefined || homes.includes(own)) return;
    at.invalid(`must be set, unless the Event is in the namespace ${homes.join(" or ")}`);
  } else if (!hasEventTime && (own === undefined ? !dnsLabel.test(about) : own !== about)) {
    at.invalid("must be the Event's own namespace");
  }
}
