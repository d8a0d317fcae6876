/** Volumes whose files the kubelet writes: from Secrets, ConfigMaps, the pod itself, or several of these. */

import {
  all,
  atLeastOneOf,
  between,
  type Check,
  type Draft,
  each,
  fields,
  must,
  placed,
  type Rule,
  renamed,
  required,
  requiredAnd,
  setFields,
  unindexed,
  violates,
  when,
} from "@kubewright/core-utils/rules";
import type * as types from "../generated/types.js";
import { certificatePaths, clusterTrustBundle, podCertificate } from "./certificate-projections.js";
import { volumeFieldSelector, volumeResourceSelector } from "./downward-api.js";
import { podRatcheting } from "./old-pod.js";
import { volumeFilePath } from "./paths.js";

const fileMode: Check<number> = must(
  (mode) => mode >= 0 && mode <= 0o777,
  "must be between 0 and 0777 in octal, which is 511 in decimal",
);

const path: Check<string> = requiredAnd(volumeFilePath);
const items: Check<readonly Draft<types.KeyToPath>[]> = each(fields({ key: required, path, mode: fileMode }));

export const secret: Rule<types.SecretVolumeSource> = fields({ secretName: required, defaultMode: fileMode, items });
export const configMap: Rule<types.ConfigMapVolumeSource> = fields({ name: required, defaultMode: fileMode, items });

const podFile: Rule<types.DownwardAPIVolumeFile> = all(
  fields({ path, mode: fileMode, fieldRef: volumeFieldSelector }),
  when(
    (file, at) => at.separately(() => file.fieldRef),
    when(
      (file) => file.resourceFieldRef,
      (_, at) => at.invalid("takes fieldRef or resourceFieldRef, not both"),
    ),
    fields({ resourceFieldRef: volumeResourceSelector }),
  ),
  atLeastOneOf("fieldRef", "resourceFieldRef"),
);

// The server names neither the list nor the item.
const podFiles: Check<readonly Draft<types.DownwardAPIVolumeFile>[]> = renamed("", each(podFile, unindexed));

export const downwardAPI: Rule<types.DownwardAPIVolumeSource> = fields({ defaultMode: fileMode, items: podFiles });

const tokenPath: Check<string> = podRatcheting(
  ({ volumes = [] }, at) =>
    volumes
      .flatMap(({ projected }) => projected?.sources ?? [])
      .some(({ serviceAccountToken }) => violates(volumeFilePath, serviceAccountToken?.path, at)),
  volumeFilePath,
);

const projection: Rule<types.VolumeProjection> = all(
  fields({
    secret: fields({ name: required, items }),
    configMap: fields({ name: required, items }),
    downwardAPI: fields({ items: podFiles }),
    clusterTrustBundle,
    podCertificate,
    serviceAccountToken: fields({
      expirationSeconds: between(600, 2 ** 32),
      path: placed(
        (at) => at.called((field) => field.replace(/sources\[\d+\]\.serviceAccountToken\.path$/, "path")),
        requiredAnd(tokenPath),
      ),
    }),
  }),
  (source, at) => {
    const set = setFields(
      source,
      ["secret", "configMap", "downwardAPI", "serviceAccountToken", "clusterTrustBundle", "podCertificate"],
      at,
    );
    if (set.length > 1) at.forbidden(`can have only one of ${set.join(", ")}; give each its own item of sources`);
  },
);

/** The server leaves a token's path out of this comparison. */
const distinctPaths: Rule<types.ProjectedVolumeSource> = ({ sources = [] }, at) => {
  const paths = new Set<string>();
  const claim = (path: string | undefined, ...place: (string | number)[]): void => {
    if (path === undefined) return;
    if (paths.has(path)) at.inside("sources", ...place).invalid("must differ from the volume's other paths");
    paths.add(path);
  };
  sources.forEach((source, sourceIndex) => {
    for (const name of setFields(
      source,
      ["secret", "configMap", "downwardAPI", "clusterTrustBundle", "podCertificate"],
      at,
    )) {
      at.separately(() => {
        if (name === "clusterTrustBundle") claim(source[name]?.path, sourceIndex, name, "path");
        else if (name === "podCertificate") {
          for (const file of certificatePaths)
            at.separately(() => claim(source[name]?.[file], sourceIndex, name, file));
        } else {
          for (const [index, item] of source[name]?.items?.entries() ?? []) {
            claim(item.path, sourceIndex, name, "items", index, "path");
          }
        }
      });
    }
  });
};

export const projected: Rule<types.ProjectedVolumeSource> = all(
  fields({ defaultMode: fileMode, sources: each(projection) }),
  distinctPaths,
);
