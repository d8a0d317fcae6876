/** What the policies of a scenario are put together from. Some fail on purpose, on an object that lacks a field. */
import type { JsonObject } from "../../json.js";

/** `pod` is the spec of a Pod or of a workload's template. */
export const VARIABLES: readonly { name: string; expression: string }[] = Object.entries({
  pod: "object.kind == 'Pod' ? object.spec : object.kind == 'CronJob' ? object.spec.jobTemplate.spec.template.spec : object.spec.template.spec",
  containers: "variables.pod.containers + variables.pod.?initContainers.orValue([])",
  labels: "object.metadata.?labels.orValue({})",
  neverRead: "object.spec.noSuchField",
}).map(([name, expression]) => ({ name, expression }));

export const CONDITIONS: readonly string[] = [
  "request.operation == 'CREATE' && oldObject == null",
  "!has(object.metadata.ownerReferences)",
  "object.metadata.?ownerReferences.orValue([]).all(o, o.kind != 'Job')",
  "request.kind.kind != 'Deployment'",
  "request.resource.group in ['', 'apps']",
  "has(object.metadata.name)",
  "object.metadata.labels.team == 'till'",
  "!has(request.subResource) && !request.dryRun",
];

export const ON_ANY_OBJECT: readonly string[] = [
  "'team' in variables.labels || has(object.metadata.ownerReferences)",
  "variables.labels.all(key, value, key.size() + value.size() < 70)",
  "object.metadata.name.size() < 40 && request.name == object.metadata.name",
  "!format.dns1123Label().validate(object.metadata.name).hasValue()",
  "namespaceObject.metadata.labels.tier == 'live' || object.kind != 'Service'",
  "namespaceObject.metadata.?annotations.owner.orValue('till') == variables.labels.?team.orValue('till')",
  "object.metadata.namespace == request.namespace && namespaceObject.status.phase == 'Active'",
  "has(object.metadata.uid) && timestamp(object.metadata.creationTimestamp) > timestamp('2020-01-01T00:00:00Z')",
  "object.metadata.?generation.orValue(1) == 1 && object.apiVersion.endsWith('v1')",
  "object.?spec.replicas.orValue(1) <= 2",
  "object.?spec.type.orValue('') != 'LoadBalancer'",
  "object.kind != 'PersistentVolumeClaim' || object.spec.storageClassName != 'slow'",
  "object.kind != 'Ingress' || has(object.spec.ingressClassName)",
  "!has(object.status) || object.status.size() < 3",
  "object.metadata.?annotations.orValue({}).filter(key, key.contains('kubernetes.io/')).size() < 3",
];

export const ON_PODS: readonly string[] = [
  "variables.containers.all(c, c.image.startsWith('example.com/'))",
  "variables.containers.all(c, c.imagePullPolicy != 'Always')",
  "variables.containers.all(c, c.image.matches(':[0-9]+$') || c.image.find('@sha256:[0-9a-f]+') != '')",
  "variables.containers.all(c, !isSemver(c.image.split(':')[0]) && c.image.lowerAscii() == c.image)",
  "variables.containers.all(c, has(c.resources))",
  "variables.containers.exists(c, has(c.resources.limits))",
  "variables.containers.all(c, quantity(c.resources.?limits.memory.orValue('0')).isLessThan(quantity('1500Mi')))",
  "variables.containers.map(c, quantity(c.resources.?requests.cpu.orValue('0')).asApproximateFloat()).sum() <= 1.0",
  "variables.containers.all(c, c.resources.?limits.cpu.orValue('1') in ['1', '500m', '250m', '2'])",
  "variables.containers.all(c, !c.?securityContext.privileged.orValue(false))",
  "variables.containers.all(c, sets.contains(['NET_BIND_SERVICE'], c.?securityContext.capabilities.add.orValue([])))",
  "variables.containers.all(c, c.?ports.orValue([]).all(p, p.protocol == 'TCP' && p.containerPort > 1024))",
  "variables.containers.all(c, c.?env.orValue([]).all(e, has(e.value) || has(e.valueFrom)))",
  "variables.containers.map(c, c.name).indexOf('logs') < 0",
  "variables.pod.containers.map(c, c.name).isSorted()",
  "variables.containers.exists_one(c, c.terminationMessagePolicy == 'File')",
  "!has(variables.pod.hostNetwork) && !has(variables.pod.hostPID)",
  "variables.pod.securityContext.?runAsUser.orValue(1) > 0",
  "variables.pod.securityContext.runAsNonRoot == true",
  "variables.pod.?volumes.orValue([]).all(v, !has(v.hostPath))",
  "variables.pod.?volumes.orValue([]).all(v, v.all(key, key in ['name', 'projected', 'emptyDir', 'configMap']))",
  "variables.pod.?serviceAccountName.orValue('') != 'default'",
  "variables.pod.?serviceAccount == variables.pod.?serviceAccountName",
  "variables.pod.?priority.orValue(0) >= 0 && variables.pod.terminationGracePeriodSeconds <= 30",
  "variables.pod.?tolerations.orValue([]).all(t, has(t.key))",
  "variables.pod.?hostAliases.orValue([]).all(a, cidr('192.0.2.0/24').containsIP(a.ip))",
  "!has(variables.pod.overhead) || variables.pod.runtimeClassName == 'wasm'",
];

/** The parameters are a ConfigMap. */
export const WITH_PARAMETERS: readonly string[] = [
  "object.?spec.replicas.orValue(1) <= int(params.data.replicas)",
  "params == null || variables.labels.?team.orValue('till') in params.data.teams.split(',')",
  "params.kind == 'ConfigMap' && params.metadata.namespace == request.namespace",
];

const apply = (expression: string): JsonObject => ({
  patchType: "ApplyConfiguration",
  applyConfiguration: { expression },
});
const patch = (expression: string): JsonObject => ({ patchType: "JSONPatch", jsonPatch: { expression } });

export const CHANGING_ANY_OBJECT: readonly JsonObject[] = [
  apply("Object{metadata: Object.metadata{labels: {'checked': 'yes'}}}"),
  apply("Object{metadata: Object.metadata{labels: {'team': variables.labels.?team.orValue('nobody')}}}"),
  apply("Object{metadata: Object.metadata{annotations: {'owner': namespaceObject.metadata.annotations.owner}}}"),
  apply(
    "Object{metadata: Object.metadata{annotations: {'seen': object.metadata.?annotations.seen.orValue('') + 'x'}}}",
  ),
  apply("Object{metadata: Object.metadata{finalizers: ['example.com/audit']}}"),
  patch(
    "[JSONPatch{op: 'add', path: '/metadata/labels/' + jsonpatch.escapeKey('example.com/kind'), value: object.kind}]",
  ),
  patch(
    "[JSONPatch{op: 'test', path: '/kind', value: 'Service'}, JSONPatch{op: 'add', path: '/spec/sessionAffinity', value: 'ClientIP'}]",
  ),
  patch(
    "has(object.metadata.annotations) ? [] : [JSONPatch{op: 'add', path: '/metadata/annotations', value: {'bare': 'true'}}]",
  ),
];

export const CHANGING_WITH_PARAMETERS: readonly JsonObject[] = [
  apply("Object{metadata: Object.metadata{annotations: {'teams': params.data.teams}}}"),
];

export const CHANGING_PODS: readonly JsonObject[] = [
  apply(
    "Object{spec: Object.spec{initContainers: [Object.spec.initContainers{name: 'mesh', image: 'example.com/mesh', restartPolicy: 'Always'}]}}",
  ),
  apply(
    "Object{spec: Object.spec{containers: [Object.spec.containers{name: 'tracer', image: 'example.com/tracer:2', ports: [Object.spec.containers.ports{containerPort: 4317}]}]}}",
  ),
  apply(
    "Object{spec: Object.spec{containers: object.spec.containers.map(c, Object.spec.containers{name: c.name, env: [Object.spec.containers.env{name: 'MODE', value: c.name}]})}}",
  ),
  apply(
    "Object{spec: Object.spec{containers: object.spec.containers.map(c, Object.spec.containers{name: c.name, securityContext: Object.spec.containers.securityContext{allowPrivilegeEscalation: false}})}}",
  ),
  apply(
    "Object{spec: Object.spec{containers: object.spec.containers.map(c, Object.spec.containers{name: c.name, resources: Object.spec.containers.resources{limits: {'memory': '1024Mi'}}})}}",
  ),
  apply(
    "Object{spec: Object.spec{securityContext: Object.spec.securityContext{runAsNonRoot: true, seccompProfile: Object.spec.securityContext.seccompProfile{type: 'RuntimeDefault'}}}}",
  ),
  apply(
    "Object{spec: Object.spec{volumes: [Object.spec.volumes{name: 'trust', configMap: Object.spec.volumes.configMap{name: 'trust'}}]}}",
  ),
  apply("Object{spec: Object.spec{tolerations: [Object.spec.tolerations{key: 'spot', operator: 'Exists'}]}}"),
  apply("Object{spec: Object.spec{priorityClassName: 'high'}}"),
  apply("Object{spec: Object.spec{runtimeClassName: 'micro-vm'}}"),
  apply("Object{spec: Object.spec{serviceAccountName: 'builder', ?subdomain: object.metadata.?labels.team}}"),
  patch("[JSONPatch{op: 'add', path: '/spec/tolerations/-', value: {'key': 'spot', 'operator': 'Exists'}}]"),
  patch(
    "[JSONPatch{op: 'replace', path: '/spec/containers/0/image', value: object.spec.containers[0].image.replace('example.com', 'mirror.example.com')}]",
  ),
  patch(
    "[JSONPatch{op: 'add', path: '/spec/containers/-', value: Object.spec.containers{name: 'shipper', image: 'example.com/shipper:1'}}]",
  ),
  patch("[JSONPatch{op: 'remove', path: '/spec/containers/0/resources'}]"),
  patch("[JSONPatch{op: 'remove', path: '/spec/nodeSelector'}]"),
  patch("[JSONPatch{op: 'replace', path: '/spec/activeDeadlineSeconds', value: 900}]"),
  patch("[JSONPatch{op: 'copy', from: '/spec/containers/0/name', path: '/spec/subdomain'}]"),
  patch(
    "[JSONPatch{op: 'test', path: '/spec/dnsPolicy', value: 'ClusterFirst'}, JSONPatch{op: 'replace', path: '/spec/dnsPolicy', value: 'Default'}]",
  ),
  patch(
    "object.spec.containers.transformList(i, c, JSONPatch{op: 'add', path: '/spec/containers/%d/imagePullPolicy'.format([i]), value: 'Always'})",
  ),
];
