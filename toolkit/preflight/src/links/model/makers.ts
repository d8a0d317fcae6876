/** The objects whose controllers make ConfigMaps and Secrets, as their projects document them. */
import type { Cursor } from "./cursor.js";
import { type GroupKind, type Held, isCustom, type Target } from "./held.js";

/** A ConfigMap or a Secret that a controller will make, or add keys to. */
export interface Product {
  readonly type: GroupKind;
  /** Undefined for any. */
  readonly namespace: string | undefined;
  /** Undefined if it is not known. */
  readonly name: string | undefined;
  /** Undefined if they are not known. */
  readonly keys: readonly string[] | undefined;
}

type Maker = (held: Held) => Product[];

const TLS_KEYS = ["tls.crt", "tls.key", "ca.crt"];

/** The Secret that a field names, if the field is set. */
function secretAt({ namespace }: Held, name: Cursor, keys?: readonly string[]): Product[] {
  return name.isSet ? [{ type: "Secret", namespace, name: name.text, keys }] : [];
}

const nameOf = ({ written }: Held): Cursor => written.at("metadata", "name");
const firstSet = (first: Cursor, second: Cursor): Cursor => (first.textOr("") === "" ? second : first);

/** All keys of several sources; undefined if those of one are not known. */
export function allKeys(...sources: (readonly (string | undefined)[] | undefined)[]): string[] | undefined {
  const keys = sources.flat();
  return keys.every((key) => key !== undefined) ? keys : undefined;
}

function keysInList(list: Cursor, field: string): (string | undefined)[] | undefined {
  return list.isSet && !Array.isArray(list.value) ? undefined : list.items.map((item) => item.at(field).text);
}

function externalSecret(held: Held, spec: Cursor, defaultName: Cursor): Product[] {
  const target = spec.at("target");
  const template = target.at("template");
  const templated = template.at("data").keys;
  const fetched = spec.at("dataFrom").mayHave(() => true) ? undefined : keysInList(spec.at("data"), "secretKey");
  const isReplaced = !!templated?.length && !template.at("mergePolicy").mayBe("Merge");
  const keys = template.at("templateFrom").isSet ? undefined : allKeys(templated, isReplaced ? [] : fetched);
  const type = target.at("manifest", "kind").text ?? "Secret";
  return secretAt(held, firstSet(target.at("name"), defaultName), keys).map((product) => ({ ...product, type }));
}

const clusterExternalSecret: Maker = (held) => {
  const spec = held.written.at("spec");
  const name = firstSet(spec.at("externalSecretName"), nameOf(held));
  return externalSecret({ ...held, namespace: undefined }, spec.at("externalSecretSpec"), name);
};

const certificate: Maker = (held) => {
  const spec = held.written.at("spec");
  const hasMore = spec.at("keystores").isSet || spec.at("additionalOutputFormats").isSet;
  return secretAt(held, spec.at("secretName"), hasMore ? undefined : TLS_KEYS);
};

const sealedSecret: Maker = (held) => {
  const spec = held.written.at("spec");
  const keys = allKeys(spec.at("encryptedData").keys, spec.at("template", "data").keys);
  return secretAt(held, nameOf(held), spec.at("data").isSet ? undefined : keys);
};

const secretProviderClass: Maker = (held) =>
  held.written
    .at("spec", "secretObjects")
    .items.flatMap((one) => secretAt(held, one.at("secretName"), allKeys(keysInList(one.at("data"), "key"))));

const sopsSecret: Maker = (held) =>
  held.written
    .at("spec", "secretTemplates")
    .items.flatMap((one) => secretAt(held, one.at("name"), allKeys(one.at("data").keys, one.at("stringData").keys)));

const trustBundle: Maker = ({ written, name }) => {
  const target = written.at("spec", "target");
  return Object.entries({ ConfigMap: target.at("configMap"), Secret: target.at("secret") })
    .filter(([, place]) => place.isSet)
    .map(([type, place]) => {
      const keys = target.at("additionalFormats").isSet ? undefined : allKeys([place.at("key").text]);
      return { type, namespace: undefined, name, keys };
    });
};

const annotationsOf = ({ written }: Held): Cursor => written.at("metadata", "annotations");

/** cert-manager makes the certificates of an Ingress or a Gateway that names an issuer. */
function certified(namesOf: (spec: Cursor) => Cursor[]): Maker {
  const marks = ["cert-manager.io/issuer", "cert-manager.io/cluster-issuer", "kubernetes.io/tls-acme"];
  return (held) =>
    marks.some((mark) => annotationsOf(held).at(mark).isSet)
      ? namesOf(held.written.at("spec")).flatMap((name) => secretAt(held, name, TLS_KEYS))
      : [];
}

const servingCertificate: Maker = (held) =>
  ["alpha", "beta"].flatMap((stage) => {
    const name = annotationsOf(held).at(`service.${stage}.openshift.io/serving-cert-secret-name`);
    return name.text ? secretAt(held, name, TLS_KEYS) : [];
  });

const COPIED = /\/(?:reflection-auto-enabled|replicate-to(?:-matching)?)$|^kubed\.appscode\.com\/sync$/;
const FILLED = /\/(?:reflects|replicate-from|inject-cabundle|inject-trusted-cabundle)$|^secret-generator\./;

/** A ConfigMap or a Secret can ask a controller to fill it, or to copy it into other namespaces. */
const markedData: Maker = ({ type, namespace, name, written }) => {
  const marks = ["annotations", "labels"].flatMap((field) => written.at("metadata", field).keys ?? []);
  if (marks.some((mark) => COPIED.test(mark))) return [{ type, namespace: undefined, name, keys: undefined }];
  if (marks.some((mark) => FILLED.test(mark))) return [{ type, namespace, name, keys: undefined }];
  const isToken = written.at("type").mayBe("kubernetes.io/service-account-token");
  return isToken ? [{ type, namespace, name, keys: ["token", "ca.crt", "namespace", "service-ca.crt"] }] : [];
};

const ofOwnName: Maker = (held) => secretAt(held, nameOf(held));
const vaultSecret: Maker = (held) => secretAt(held, held.written.at("spec", "destination", "name"));

const MAKERS = new Map<GroupKind, Maker>([
  ["ConfigMap", markedData],
  ["Secret", markedData],
  ["Service", servingCertificate],
  ["Ingress.networking.k8s.io", certified((spec) => spec.at("tls").items.map((tls) => tls.at("secretName")))],
  [
    "Gateway.gateway.networking.k8s.io",
    certified((spec) =>
      spec.at("listeners").items.flatMap((one) => one.at("tls", "certificateRefs").items.map((ref) => ref.at("name"))),
    ),
  ],
  ["Certificate.cert-manager.io", certificate],
  ["Bundle.trust.cert-manager.io", trustBundle],
  ["ExternalSecret.external-secrets.io", (held) => externalSecret(held, held.written.at("spec"), nameOf(held))],
  ["ClusterExternalSecret.external-secrets.io", clusterExternalSecret],
  ["ExternalSecret.kubernetes-client.io", ofOwnName],
  ["SealedSecret.bitnami.com", sealedSecret],
  ["SecretProviderClass.secrets-store.csi.x-k8s.io", secretProviderClass],
  ["SopsSecret.isindir.github.com", sopsSecret],
  ["OnePasswordItem.onepassword.com", ofOwnName],
  ["VaultStaticSecret.secrets.hashicorp.com", vaultSecret],
  ["VaultDynamicSecret.secrets.hashicorp.com", vaultSecret],
  ["VaultPKISecret.secrets.hashicorp.com", vaultSecret],
]);

/** The kinds that `productsOf` knows. */
export const MAKER_TYPES: readonly GroupKind[] = [...MAKERS.keys()];

const MAKERS_OF = new Map<GroupKind, readonly GroupKind[]>([
  ["Secret", MAKER_TYPES.filter(isCustom)],
  ["ConfigMap", ["Bundle.trust.cert-manager.io"]],
]);

/** The custom kinds that are there to make objects of a kind. */
export function customMakersOf(type: GroupKind): readonly GroupKind[] {
  return MAKERS_OF.get(type) ?? [];
}

/** ConfigMaps that a platform puts into each namespace as soon as that exists. */
const GIVEN_BY = new Map([
  ["istio-ca-root-cert", "Istio"],
  ["openshift-service-ca.crt", "OpenShift"],
]);

/** Why the object may turn up by itself, if a platform is known to make it. */
export function whoGivesEveryNamespace({ type, name }: Target): string | undefined {
  const platform = type === "ConfigMap" ? GIVEN_BY.get(name) : undefined;
  return platform && `${platform} gives one to each namespace`;
}

/** What an object has its controller make. */
export function productsOf(held: Held): Product[] {
  // A live Ingress or Service has had its time to get a certificate.
  if (held.isLive && !isCustom(held.type) && !MAKERS_OF.has(held.type)) return [];
  return MAKERS.get(held.type)?.(held) ?? [];
}
