import { dns1035Label, dnsLabel, portName } from "@kubewright/core-utils";
import {
  atLeastOneOf,
  type Check,
  fields,
  firstOf,
  oldObject,
  type Place,
  placed,
  portNumber,
  type Rule,
  requiredAnd,
  union,
  when,
} from "@kubewright/core-utils/rules";
import type { Ingress, IngressBackend, ServiceBackendPort } from "../generated/types.js";
import { objectReference } from "./references.js";

function hadDigitFirstService(at: Place): boolean {
  const { defaultBackend, rules = [] } = oldObject<Ingress>(at)?.spec ?? {};
  const backends = [defaultBackend, ...rules.flatMap(({ http }) => http?.paths?.map(({ backend }) => backend) ?? [])];
  return backends.some((backend) => /^\d/.test(backend?.service?.name ?? ""));
}

/** A Service's name can begin with a digit from 1.36 on, and from 1.34 on where the Ingress has such a name already. */
const serviceName: Check<string> = when(
  (name, at) => /^\d/.test(name) && (at.release >= 36 || (at.release >= 34 && hadDigitFirstService(at))),
  dnsLabel,
  dns1035Label,
);

/** The server names the backend for a port that has both or neither of its fields. */
const asBackend = (at: Place): Place => at.renamed("").renamed("");

const port: Rule<ServiceBackendPort> = firstOf(
  (value, at) => {
    if (value.name !== undefined && value.number !== undefined) {
      asBackend(at).invalid("can have name or number, but not both");
    }
  },
  placed(asBackend, atLeastOneOf("name", "number")),
  fields({ name: portName, number: portNumber }),
);

export const backend: Rule<IngressBackend> = firstOf(
  union("resource", "service"),
  fields({ resource: objectReference, service: fields({ name: requiredAnd(serviceName), port }) }),
);
