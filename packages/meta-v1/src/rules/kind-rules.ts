import { dnsSubdomain, pathSegment, type TextFormat } from "@kubewright/core-utils";
import {
  all,
  allChanges,
  type Behaviour,
  changes,
  type Draft,
  fields,
  type Rule,
  type UpdateRule,
  withCode,
} from "@kubewright/core-utils/rules";
import { storeObjectMeta } from "../defaults/object-meta.js";
import type { ObjectMeta } from "../generated/types.js";
import { warnOfAssumed } from "./allocated.js";
import { objectMeta, objectMetaUpdate } from "./object-meta.js";

/** A kind's own rules, and how the rules on metadata apply to it. */
export interface KindRules<T> extends Behaviour<T> {
  /** The format of the name; a DNS subdomain by default. */
  readonly name?: TextFormat;
  /** Takes finalizers that are neither standard nor prefixed by a domain. */
  readonly anyFinalizers?: boolean;
  /** The server sets `metadata.generation` on create, so any value is taken. */
  readonly setsGeneration?: boolean;
  /** An update gets only the metadata rules that all kinds share: any name that fits a URL, and any finalizers. */
  readonly laxMetadataOnUpdate?: boolean;
  /** An update takes any name that fits a URL, but still checks finalizers. */
  readonly laxNameOnUpdate?: boolean;
  /** The server makes up a name for an object that has none. */
  readonly nameOptional?: boolean;
  /** The kind is never stored, and the rules on metadata do not run. */
  readonly ignoresMetadata?: boolean;
}

interface WithMetadata {
  metadata?: ObjectMeta;
}

/** Adds the rules on metadata to a kind's own. */
export function withObjectMeta<T extends WithMetadata>(
  rules: KindRules<T>,
  scope: { namespaced: boolean },
): Behaviour<T> {
  if (rules.ignoresMetadata) return rules;
  const { name = dnsSubdomain, anyFinalizers, setsGeneration, laxMetadataOnUpdate } = rules;
  const { namespaced } = scope;
  const own = rules as Behaviour<WithMetadata>;

  const onCreate: Rule<WithMetadata> = fields({
    metadata: objectMeta({ name, namespaced, anyFinalizers, setsGeneration, nameOptional: rules.nameOptional }),
  });
  const updated = objectMeta({
    name: laxMetadataOnUpdate || rules.laxNameOnUpdate ? pathSegment : name,
    namespaced,
    anyFinalizers: anyFinalizers || laxMetadataOnUpdate,
    setsGeneration: true,
  });
  const onUpdate: UpdateRule<WithMetadata> = allChanges(
    (after, _, at) => withCode(at, "object/rule", () => updated(after.metadata ?? {}, at.field("metadata"))),
    changes<Draft<WithMetadata>>({ metadata: objectMetaUpdate(namespaced) }),
    warnOfAssumed,
  );

  const behaviour: Behaviour<WithMetadata> = {
    ...own,
    stored(object, release, gates) {
      own.stored?.(object, release, gates);
      if (object.metadata) storeObjectMeta(object.metadata, namespaced);
    },
    create: own.create ? all(onCreate, own.create) : onCreate,
    update: own.update ? allChanges(onUpdate, own.update) : onUpdate,
  };
  return behaviour as Behaviour<T>;
}
