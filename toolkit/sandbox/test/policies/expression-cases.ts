import { expect } from "vitest";
import { type Case, object, on, pod, rule, validating } from "./support.js";

/** Each is true of `target`, but one that starts with `fails`, whose rest ends in an error. */
function hold(target: object, expressions: string[]): Case {
  // One of the two is false if there is a value, and Ignore drops both if there is none.
  const validations = expressions.flatMap((text, index) =>
    [true, false].map((value) => ({
      expression: `(${text.replace(/^fails /, "")}) != ${value}`,
      message: `<${index} ${value}>`,
    })),
  );
  return {
    held: (namespace) =>
      validating(
        namespace,
        validations,
        { ...on(rule("pods services secrets jobs")), failurePolicy: "Ignore" },
        { validationActions: ["Warn"] },
      ),
    async check({ create }) {
      const { warning } = await create(target);
      const resultOf = (index: number) => new RegExp(`<${index} (\\w+)>`).exec(warning)?.[1] ?? "fails";
      const wrong = expressions.filter(
        (text, index) => resultOf(index) !== (text.startsWith("fails ") ? "fails" : "true"),
      );
      expect(wrong).toEqual([]);
    },
  };
}

const web = pod(
  {
    hostNetwork: false,
    automountServiceAccountToken: false,
    volumes: [],
    containers: [
      {
        name: "web",
        image: "example.com/web:1.2.3",
        env: [{ name: "A", value: "" }],
        ports: [{ containerPort: 80 }],
        resources: { limits: { cpu: 0.5, memory: "1024Mi" } },
      },
      {
        name: "logs",
        image: "logs",
        livenessProbe: { tcpSocket: { port: 81 } },
        readinessProbe: { tcpSocket: { port: "http" } },
      },
    ],
  },
  { labels: { "app.kubernetes.io/name": "web", namespace: "x" }, annotations: {} },
);
const [FIRST, SECOND] = ["object.spec.containers[0]", "object.spec.containers[1]"];

export const EXPRESSION_CASES: Record<string, Case> = {
  "the object is as the server holds it": hold(web, [
    "!has(object.spec.hostNetwork) && has(object.spec.automountServiceAccountToken)",
    "!has(object.spec.volumes) && !has(object.metadata.annotations)",
    `!has(${FIRST}.env[0].value) && ${SECOND}.resources == {}`,
    `${FIRST}.resources.limits == {'cpu': '500m', 'memory': '1Gi'} && ${FIRST}.resources.requests.cpu == '500m'`,
    `type(${SECOND}.livenessProbe.tcpSocket.port) == int && type(${SECOND}.readinessProbe.tcpSocket.port) == string`,
    "object.spec.serviceAccountName == 'default' && object.spec.priority == 0",
    "object.status.phase == 'Pending' && object.metadata.generation == 1",
    "type(object.metadata.creationTimestamp) == string && has(object.metadata.uid)",
    "!has(object.metadata.resourceVersion)",
    "object.metadata.managedFields.size() == 1",
    "type(object) == map && object.size() == 5 && 'spec' in object",
    "object.metadata.labels.namespace == 'x'",
    "fails object.metadata.labels.__namespace__ == 'x'",
    "fails object.metadata.labels['absent'] == ''",
    "fails has(object.absent.field)",
    "fails oldObject.metadata.name == ''",
    "!has(oldObject.metadata)",
    "!oldObject.?metadata.hasValue()",
    "fails object.spec.containers[2].name == ''",
    "fails object.spec.priority + '' == ''",
    "object.spec.priority != '' && object.spec.priority == 0.0 && object.spec.priority < 1u",
    "fails object.spec.containers.all(c, c.ports.size() > 0)",
    "object.spec.containers.exists(c, c.livenessProbe.tcpSocket.port == 81)",
    "!has(object.metadata.name.first)",
    "fails has(object.spec.containers.name)",
    "!object.metadata.name.?first.hasValue()",
  ]),
  "the request and the namespace": hold(web, [
    "request.operation == 'CREATE' && request.dryRun && request.name == 'web'",
    "request.kind.group == '' && request.kind.kind == 'Pod' && request.requestResource.resource == 'pods'",
    "!has(request.subResource)",
    "fails request.subResource == ''",
    "request.options.kind == 'CreateOptions' && request.options.dryRun == ['All']",
    "request.userInfo.username == 'admin' && 'system:masters' in request.userInfo.groups",
    "namespaceObject.metadata.name == request.namespace && namespaceObject.status.phase == 'Active'",
    "namespaceObject.metadata.labels['kubernetes.io/metadata.name'] == object.metadata.namespace",
    "namespaceObject.spec.finalizers == ['kubernetes'] && !has(namespaceObject.metadata.annotations)",
    "!has(dyn(namespaceObject).kind) && !has(dyn(namespaceObject).metadata.managedFields)",
    "fails namespaceObject.metadata.UID != ''",
    "fails namespaceObject.metadata.creationTimestamp > timestamp(0)",
  ]),
  "every library takes the object's values": hold(web, [
    `${FIRST}.image.split(':')[1].replace('.', '-', 1).upperAscii() == '1-2.3'`,
    `${FIRST}.image.indexOf('/') == 11 && ${FIRST}.image.substring(12, 15) == 'web' && ${FIRST}.image.charAt(0) == 'e'`,
    `${FIRST}.image.findAll('[0-9]') == ['1', '2', '3'] && ${FIRST}.image.matches('^example')`,
    `'%s:%d %s'.format([${FIRST}.name, ${FIRST}.ports[0].containerPort, ${FIRST}.env]) == 'web:80 [{"name":"A"}]'`,
    "object.spec.containers.map(c, c.name).join(',') == 'web,logs'",
    "object.spec.containers.map(c, c.name).min() == 'logs' && !object.spec.containers.map(c, c.name).isSorted()",
    `${FIRST}.ports.map(p, p.containerPort).sum() == 80`,
    `object.spec.containers.indexOf(${SECOND}) == 1 && ${SECOND} in object.spec.containers`,
    "sets.equivalent(object.spec.containers.map(c, c.name), ['logs', 'web'])",
    `quantity(${FIRST}.resources.limits.memory).add(1).isGreaterThan(quantity('1Gi'))`,
    `fails quantity(${FIRST}.resources.limits.cpu).asInteger() == 0`,
    `fails quantity(${FIRST}.ports[0].containerPort).isInteger()`,
    `url('https://' + ${FIRST}.image).getHost() == 'example.com'`,
    `semver(${FIRST}.image.split(':')[1]).minor() == 2`,
    `!isIP(${FIRST}.name) && cidr('10.0.0.0/8').containsIP('10.0.0.' + string(${FIRST}.ports[0].containerPort))`,
    `format.dns1123Label().validate(${FIRST}.image).hasValue()`,
    "object.metadata.labels.exists(key, value, key.endsWith('/name') && value == 'web')",
    "object.metadata.labels.transformMap(key, value, value.size())['namespace'] == 1",
    "object.metadata.labels[?'absent'].orValue('none') == 'none' && object.spec.containers[?5] == optional.none()",
    "object.spec.?containers.optMap(all, all.size()).value() == 2",
    "object.spec.containers.last().value().name == 'logs'",
    "object.spec.containers.map(c, c.?ports).unwrapOpt().size() == 1",
    "timestamp(object.metadata.creationTimestamp) + duration('1h') > timestamp('2020-01-01T00:00:00Z')",
  ]),
  "a Service has its address by then": hold(object("v1", "Service", "web", { spec: { ports: [{ port: 80 }] } }), [
    "isIP(object.spec.clusterIP) && object.spec.ipFamilies == ['IPv4']",
    "object.spec.ports[0].targetPort == 80 && object.status == {'loadBalancer': {}}",
  ]),
  "a Job has its selector by then": hold(
    object("batch/v1", "Job", "once", { spec: { template: { spec: { ...pod().spec, restartPolicy: "Never" } } } }),
    [
      "object.spec.selector.matchLabels['batch.kubernetes.io/controller-uid'] == object.metadata.uid",
      "object.spec.template.metadata.labels['job-name'] == 'once' && !has(object.metadata.labels)",
      "object.status == {}",
    ],
  ),
  "a Secret's values are base64 text": hold(object("v1", "Secret", "a", { stringData: { key: "abc" } }), [
    "object.data.key == 'YWJj' && !has(object.stringData) && object.type == 'Opaque'",
  ]),
};
