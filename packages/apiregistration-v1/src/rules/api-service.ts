import { dns1035Label, dnsSubdomain, pathSegment } from "@kubewright/core-utils";
import {
  all,
  between,
  fields,
  orEmpty,
  orZero,
  portNumber,
  type Rule,
  required,
  when,
} from "@kubewright/core-utils/rules";
import { checkDerivedName, type KindRules } from "@kubewright/meta-v1/shared";
import type { APIService, APIServiceSpec } from "../generated/types.js";
import { conditionStates } from "./status.js";

const needsService: Rule<unknown> = (_, at) => at.sensitive().invalid("can be set only together with service");

const spec: Rule<APIServiceSpec> = all(
  fields({
    group: dnsSubdomain,
    version: orEmpty(dns1035Label),
    groupPriorityMinimum: orZero(between(1, 20_000)),
    versionPriority: orZero(between(1, 1000)),
    service: fields({ name: required, namespace: required, port: portNumber }),
  }),
  when(({ version }) => version !== "v1", fields({ group: required })),
  when(({ service }) => !service, fields({ caBundle: needsService, insecureSkipTLSVerify: needsService })),
  when(
    ({ service, caBundle }) => service && caBundle,
    fields({ insecureSkipTLSVerify: (_, at) => at.invalid("must be false when caBundle is set") }),
  ),
);

const namedAfterSpec: Rule<APIService> = ({ metadata, spec }, at) => {
  const wanted = `${spec?.version ?? ""}.${spec?.group ?? ""}`;
  checkDerivedName(metadata, wanted, "spec.version, a dot and spec.group", at.field("metadata"));
};

export const apiServiceRules: KindRules<APIService> = {
  statusUpdate: conditionStates,
  name: pathSegment,
  anyFinalizers: true,
  always: all(namedAfterSpec, fields({ spec })),
};
