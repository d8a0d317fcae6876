import { dns1035Label, dnsLabel, portName } from "@kubewright/core-utils";
import {
  atLeastOneOf,
  type Check,
  type Draft,
  fields,
  firstOf,
  type Place,
  placed,
  portNumber,
  type Rule,
  ratcheting,
  relaxedBy,
  requiredAnd,
  union,
  when,
} from "@kubewright/core-utils/rules";
import type { Ingress, IngressBackend, ServiceBackendPort } from "../generated/types.js";
import { objectReference } from "./references.js";

function hasDigitFirstService({ spec }: Draft<Ingress>, release: number): boolean {
  const { defaultBackend, rules = [] } = spec ?? {};
  // The server of 1.34 overlooks the default backend.
  const backends = [
    release >= 35 ? defaultBackend : undefined,
    ...rules.flatMap(({ http }) => http?.paths?.map(({ backend }) => backend) ?? []),
  ];
  return backends.some(({ service: { name = "" } = {} } = {}) => dnsLabel.test(name) && !dns1035Label.test(name));
}

/** A Service's name can begin with a digit with the gate, and from 1.34 on where the Ingress has such a name already. */
const serviceName: Check<string> = relaxedBy(
  "RelaxedServiceNameValidation",
  ratcheting<string, Draft<Ingress>>(
    (old, at) => at.release >= 34 && hasDigitFirstService(old, at.release),
    dns1035Label,
    dnsLabel,
  ),
  when((name) => /^\d/.test(name), dnsLabel, dns1035Label),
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
