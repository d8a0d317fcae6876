import { dns1035Label, dnsSubdomain, qualifiedName, textFormat } from "@kubewright/core-utils";
import {
  all,
  type Check,
  each,
  fields,
  must,
  orEmpty,
  type Rule,
  renamed,
  repeats,
  required,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type {
  ServerStorageVersion,
  StorageVersion,
  StorageVersionCondition,
  StorageVersionStatus,
} from "../generated/types.js";

function nameProblem(name: string): string | undefined {
  const dot = name.lastIndexOf(".");
  const isRight = dot >= 0 && dnsSubdomain.test(name.slice(0, dot)) && dns1035Label.test(name.slice(dot + 1));
  return isRight ? undefined : "must be a group and a resource in lower case, such as apps.deployments or core.pods";
}

const apiVersion: Check<string> = must((text) => {
  const slash = text.indexOf("/");
  return (slash < 0 || dnsSubdomain.test(text.slice(0, slash))) && dns1035Label.test(text.slice(slash + 1));
}, "must be a version, or a group and a version such as apps/v1");

const server: Rule<ServerStorageVersion> = all(
  fields({
    apiServerID: orEmpty(dnsSubdomain),
    encodingVersion: orEmpty(apiVersion),
    decodableVersions: each(apiVersion),
    servedVersions: each(apiVersion),
  }),
  ({ encodingVersion = "", decodableVersions = [] }, at) => {
    if (!decodableVersions.includes(encodingVersion))
      at.field("decodableVersions").invalid("must include encodingVersion");
  },
  ({ servedVersions = [], decodableVersions = [] }, at) =>
    each<string>(must((version) => decodableVersions.includes(version), "must also be in decodableVersions"))(
      servedVersions,
      at.field("servedVersions"),
    ),
);

const commonVersion: Rule<StorageVersionStatus> = ({ storageVersions = [], commonEncodingVersion }, at) => {
  const [first, ...others] = new Set(storageVersions.map(({ encodingVersion = "" }) => encodingVersion));
  const common = others.length === 0 ? first : undefined;
  if (common === commonEncodingVersion) return;
  at.field("commonEncodingVersion").invalid(
    common === undefined
      ? "can be set only when all servers have one encodingVersion"
      : `must be ${at.show(common)}, which all servers have`,
  );
};

const conditions: Rule<StorageVersionCondition[]> = all(
  repeats(
    ({ type = "" }) => type,
    (at) => at.field("type").invalid("must differ from the types of earlier conditions"),
  ),
  each(fields({ type: orEmpty(qualifiedName), status: orEmpty(qualifiedName), reason: required, message: required })),
);

const status: Rule<StorageVersionStatus> = all(
  fields({
    storageVersions: all(
      each(server),
      repeats(
        ({ apiServerID = "" }) => apiServerID,
        (at) => at.field("apiServerID").duplicate(),
      ),
    ),
    conditions: renamed("", conditions),
  }),
  commonVersion,
);

export const storageVersionRules: KindRules<StorageVersion> = {
  name: textFormat(nameProblem, nameProblem),
  laxMetadataOnUpdate: true,
  statusUpdate: (after, _, at) => status(after.status ?? {}, at.field("status")),
};
