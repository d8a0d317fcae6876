import type { Explanations } from "./index.js";

/** The codes that the kinds themselves give, apart from the families of errors. */
export const warningCodes: Explanations = {
  "api/deprecated": {
    summary: "This apiVersion of the kind is deprecated",
    details:
      "It still works in the chosen release, but a later one removes it. Move to the version that the message names.",
  },
  "api/not-yet-served": {
    summary: "The chosen Kubernetes release does not have this kind yet",
    details: "Use an older apiVersion of the kind, or pass your cluster's release with `--kubernetes-version`.",
  },
  "api/removed": {
    summary: "The chosen Kubernetes release no longer has this apiVersion of the kind",
    details: "Move to the version that the message names. Its fields may differ, so check the object again afterwards.",
  },
  "autoscaler/ignored-annotation": {
    summary: "An autoscaler's annotation cannot be read, so the server ignores it",
    details:
      "autoscaling/v1 keeps further metrics and scaling behaviour as JSON in annotations. Use autoscaling/v2, which has fields for them.",
  },
  "cron-job/unportable-time-zone": {
    summary: "The time zone exists only on some servers",
    details:
      "Names such as `localtime` and `posix/Europe/Paris` depend on the files of the server's machine. Use a plain IANA name such as `Europe/Paris`.",
  },
  "endpoint-slice/deprecated-address-type": {
    summary: "The address type FQDN is deprecated",
    details:
      "kube-proxy sends no traffic to such endpoints. To point a Service at a DNS name, give it the type ExternalName.",
  },
  "feature-gate/dropped-field": {
    summary: "The server drops this field, because its feature gate is off",
    details:
      "The object is stored without it, and nothing says so. If your cluster has the gate on, say so with --feature-gates or featureGates, and the field is checked too.",
  },
  "feature-gate/kind-not-served": {
    summary: "The kind is served only with a feature gate that is off",
    details:
      "A cluster with default settings does not know the kind. Turn on the gate that the message names, and the API version too if it is alpha or beta; --feature-gates or featureGates says that your cluster has it.",
  },
  "ingress/deprecated-class-annotation": {
    summary: "The annotation kubernetes.io/ingress.class is deprecated",
    details: "Name the IngressClass in `spec.ingressClassName`, and remove the annotation.",
  },
  "ingress/invalid-in-v1": {
    summary: "This v1beta1 Ingress could not be created as networking.k8s.io/v1",
    details:
      "v1beta1 checks neither the paths under a wildcard host nor the name of a TLS Secret. Put the value right before you migrate.",
  },
  "internal/error": {
    summary: "Kubewright failed while checking the object",
    details:
      "This says nothing of the object. In code, the issue's `cause` holds what was thrown, which may come from a getter in your input. Otherwise it is a bug in Kubewright.",
  },
  "metadata/discarded-managed-fields": {
    summary: "The server discards managedFields, because it cannot read an entry",
    details: "The server keeps this list itself, to record who owns each field. Remove it from the manifest.",
  },
  "metadata/generated-name": {
    summary: "The object has no name, so it can be created but not applied",
    details:
      "The server makes up a new name on each create. Apply finds an object by its name, so set `metadata.name` to use it.",
  },
  "network/ambiguous-address": {
    summary: "An IP address or range is written in a way that programs read differently",
    details:
      "Leading zeros can mean octal, and `10.0.0.1/8` can mean one address or the whole range. Kubernetes 1.36 refuses such values. Use the spelling in the message.",
  },
  "object/dropped-field": {
    summary: "The server cannot read this part, and drops it without an error",
    details:
      "It reads some parts of a CustomResourceDefinition's schema, such as `items`, leniently. Look for a misspelt keyword or a value of the wrong type.",
  },
  "object/too-many-issues": {
    summary: "The object has more issues than are listed",
    details: "At most 200 errors and 200 warnings are reported for one object. Put those right, and check again.",
  },
  "options/feature-gates": {
    summary: "The option featureGates has a setting with which the server would not start",
    details:
      "Nothing was checked. Name only gates that the chosen release has, each as true or false, and leave a locked one at its value.",
  },
  "options/kubernetes-version": {
    summary: "The Kubernetes version cannot be read",
    details: "Nothing was checked. Give a release such as `1.34`, `v1.34` or `1.34.3`, as a string.",
  },
  "part/missing-volume": {
    summary: "A container uses a volume that this pod spec does not have",
    details:
      "The spec or template was checked by itself. In a StatefulSet, a claim template of that name supplies the volume. In any other kind the server refuses it, so add it to `volumes`.",
  },
  "quantity/fractional-bytes": {
    summary: "An amount of memory or storage counts thousandths of a byte",
    details:
      "A lower-case `m` means thousandths, so `512m` is half a byte. Write `512Mi` or `512M`. A fraction such as `1.1Gi` can have the same effect.",
  },
  "resource-claim/admin-access": {
    summary: "Admin access to a device needs a label on the namespace",
    details:
      'The server refuses the claim unless its namespace has the label `resource.kubernetes.io/admin-access: "true"`, which cannot be seen from the claim.',
  },
  "service/ignored-external-ips": {
    summary: "externalIPs has no effect on a headless Service",
    details:
      "No traffic is routed for a Service whose `clusterIP` is None. Remove `externalIPs`, or let the Service have an address.",
  },
  "service/ignored-external-name": {
    summary: "externalName has no effect on this type of Service",
    details: "Set `type: ExternalName` to make the Service an alias for that name, or remove the field.",
  },
  "service/node-port-out-of-range": {
    summary: "The node port is not a port number",
    details:
      "A dry run passes, but the real write is refused. Use a port in the cluster's range, by default 30000 to 32767, or leave it out to be given one.",
  },
  "stateful-set/invalid-template": {
    summary: "The StatefulSet is accepted, but its Pods or claims will be refused",
    details:
      "Older releases do not check a StatefulSet's templates or its `serviceName`. The controller then fails to make Pods, and says so only in events. Put the value right as the message says.",
  },
  "status/malformed-condition": {
    summary: "A condition in the status is malformed",
    details:
      "The server stores any conditions for this kind, but clients expect a valid type, status, reason and time in each.",
  },
  "storage/deprecated-recycle-policy": {
    summary: "The reclaim policy Recycle is deprecated",
    details: "Few sorts of volume support it. Use Retain or Delete, and let a StorageClass provision new volumes.",
  },
  "storage/dropped-data-source": {
    summary: "The server drops this dataSource, so the volume starts empty",
    details:
      "`dataSource` can name only a PersistentVolumeClaim or a VolumeSnapshot. Use `dataSourceRef` for any other kind.",
  },
  "update/allocated-value": {
    summary: "The update newly names a value that the server has already picked",
    details:
      "The old manifest left the field out, so the cluster filled it in, as it does a Service's `clusterIP`. The update passes only if you name that same value. Compare with the live object, or leave the field out.",
  },
  "update/ignored-change": {
    summary: "The server accepts this change, but keeps the old value",
    details: "A CertificateSigningRequest's spec is fixed once it is created. Create a new request instead.",
  },
  "update/ratcheted": {
    summary: "The value is invalid, but an update may keep it",
    details:
      "When a rule grows stricter, the server lets objects that already break it go on being updated; Kubernetes calls this ratcheting. Creating the object anew, in another cluster or from a backup, would fail, so put the value right.",
  },
  "update/unreadable-old-object": {
    summary: "The object that the update replaces cannot be read",
    details:
      "It has an unknown field or a value of the wrong type, so the two cannot be compared. The message names the first such field. Check that the old side is of the same kind and release.",
  },
};
