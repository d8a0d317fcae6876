// Values on and around the edges of the formats that the API uses. Hosts and addresses are reserved ones.

const words = (text: string): string[] => text.trim().split(/\s+/);

export const boundaryLengths: readonly number[] = [
  15, 16, 32, 33, 52, 53, 63, 64, 128, 129, 253, 254, 256, 257, 316, 317, 512, 513, 1024, 1025, 4096, 4097,
];

/** Around 256 KiB and 1 MiB, the latter also as base64. */
export const hugeLengths: readonly number[] = [262_140, 262_144, 1_048_576, 1_048_580, 1_398_104];

export const boundaryCounts: readonly number[] = [2, 3, 4, 5, 8, 9, 16, 17, 20, 21, 32, 33, 64, 65, 100, 101, 129, 257];

export const integers: readonly number[] = [
  -2147483649, -2147483648, -1000, -2, -1, -1, 0, 0, 0, 1, 1, 2, 3, 10, 30, 31, 99, 100, 101, 255, 256, 511, 512, 599,
  600, 1000, 1001, 3600, 10000, 10001, 30000, 65535, 65536, 86400, 86401, 100000, 100001, 1000000000, 1000000001,
  2147483647, 2147483648, 4294967296, 4294967297, 9007199254740991,
];

const dottedName = (length: number): string => `${"abcdefghi.".repeat(30).slice(0, length - 1)}z`;

const names = [
  ...words(`a 1 7up UPPER camelCase under_score _lead -lead trail- two--dashes dotted.name .lead trail. a..b . .. ..a
    a/b a%b a:b a=b a,b a*b * a@b naïve 名前 default kube-system system:reserved system-reserved None true`),
  ...["", " ", "two words", " lead", "trail ", "line\nbreak", "trail\n", "tab\there", "é".repeat(40)],
  ...[15, 16, 52, 53, 63, 64, 253, 254].map((length) => "n".repeat(length)),
  dottedName(253),
  dottedName(254),
];

const qualifiedNames = [
  ...words(`plain Mixed_Case.1 example.com/key example.com/Key_1 Example.com/key example.com/ /key example.com/a/b
    example/key example_1.com/key example.com/-key kubernetes.io/key k8s.io/key sub.kubernetes.io/key kubernetes`),
  `example.com/${"k".repeat(63)}`,
  `example.com/${"k".repeat(64)}`,
  `${dottedName(253)}/key`,
  `${dottedName(254)}/key`,
];

const resourceNames = words(`cpu memory storage ephemeral-storage pods services hugepages-2Mi hugepages-1Gi hugepages-
  hugepages-big gpu CPU example.com/card requests.example.com/card kubernetes.io/card requests.cpu limits.cpu
  limits.memory requests.storage requests.ephemeral-storage limits.hugepages-2Mi requests.hugepages-2Mi count/pods`);

const addresses = words(`192.0.2.1 198.51.100.255 192.0.2.256 192.0.02.1 192.0.2 192.0.2.1.5 192.0.2.1:80 0.0.0.0
  127.0.0.1 169.254.7.7 224.0.0.5 239.1.1.1 255.255.255.255 2001:db8::1 2001:DB8::1 2001:db8:0:0:0:0:0:1 2001:0db8::1
  2001:db8::1::2 [2001:db8::1] ::ffff:192.0.2.1 ::ffff:c000:201 :: ::1 fe80::1 fe80::1%eth0 ff02::1 None`);

const cidrs = words(`192.0.2.0/24 192.0.2.128/25 192.0.2.1/24 192.0.2.1/32 192.0.2.0/33 192.0.2.0/024 192.0.02.0/24
  192.0.2.0/ 192.0.2.0/-1 192.0.2.0 0.0.0.0/0 10.0.0.0/8 198.51.100.0/24 2001:db8::/64 2001:db8::1/64 2001:DB8::/64
  2001:db8:0:0::/64 2001:db8::/128 2001:db8::/129 ::/0 ::ffff:192.0.2.0/120`);

const hosts = words(`example.com example.com. Example.com localhost *.example.com *example.com a.*.example.com * *.com
  example.com:443 _srv.example.com under_score.example.com -a.example.com a..example.com 192.0.2.1 2001:db8::1 .`);

const paths = [
  ...words(String.raw`/ /a /a/ //a /a//b /a/./b /a/../b /a/. /a/.. /a%2fb /a%2Fb /a:b /a* /* /a( /[a-z]+ /a?b=c /A_b a a/b
    ./a ../a a/../b a/.. ..a ..data a..b . .. C:\a a\..\b $(NAME)`),
  "/a b",
];

const urls = words(`https://example.com https://example.com/ https://example.com:8443/a/b http://example.com
  HTTPS://example.com https:// https:///a https://user@example.com https://example.com?a=b https://example.com#a
  https://example.com:port https://[2001:db8::1]/a https://example.com/%zz example.com/a //example.com ://a`);

const fieldPaths = words(`metadata.name metadata.namespace metadata.uid metadata.labels metadata.annotations
  metadata.labels['app'] metadata.labels[''] metadata.labels['a/b/c'] metadata.labels[app] metadata.name['a']
  metadata.annotations['Example.com/A'] metadata.generation spec.nodeName spec.host spec.serviceAccountName
  spec.restartPolicy spec.schedulerName status.phase status.hostIP status.hostIPs status.podIP status.podIPs`);

const schedules = [
  ...words("@hourly @yearly @midnight @Daily @reboot @every"),
  ...`* * * * *|* * * *|* * * * * *|60 * * * *|59 23 31 12 6|* 24 * * *|* * 0 * *|* * * 13 *|* * * * 7|*/0 * * * *|
5/10 * * * *|5-1 * * * *|1-2-3 * * * *|*/2/2 * * * *|1,,2 * * * *|-1 * * * *|+1 * * * *|? ? ? ? ?|* * L * *|
* * * feb SUN|* * * * monday| 0  0 * * * |@every 1h30m|@every 1d|@every -5s|TZ=UTC 0 0 * * *|CRON_TZ=UTC @daily`.split(
    /\|\n?/,
  ),
];

const timeZones = words("UTC utc Local Etc/GMT+5 Asia/Tokyo asia/tokyo Asia/Nowhere Asia/ ../UTC EST5EDT +01:00 GMT");
const apiNames = words(
  "v1 v1beta1 V1 apps apps/v1 example.com example.com/v1 a/b/c /v1 apps/ * */* pods pods/* */scale",
);
const indexes = words("0 9 10 0-9 0-10 1,1 2,1 3-1 1-1 1-2-3 1, ,1 -1 +1 01 0-2,2-4 a");
const windowsUsers = String.raw`user|A\b|a\b\c|\b|a\|a.example.com\b|.a\b|a?\b|a\b@c|a\. .|sixteen-letters-x\b`.split(
  "|",
);
const sysctls = words(
  "net.core.somaxconn net/core/somaxconn kernel.sem kernel.shmmax fs.mqueue.msg_max vm.x net..a Net.a",
);
const images = ["example.com/a", "example.com/a:latest", "example.com:5000/a", "example.com/A:1", " a", "a ", "a:"];

export const quantities: readonly (string | number)[] = [
  ...words(`0 1 -1 +1 1m 500m 1500m 0.5 .5 1. 0.0001 1n 1u 1k 1K 1Ki 1ki 1M 1Mi 3Mi 1.5Gi 1Ti 1E 1Ei 9Ei 1e3 1E3 1e-3 1e
    1e1.5 1MB 1mi Mi . - 1,5 0x10 -0 1000m 1024Ki 100000000000000000000`),
  ...["", " 1", "1 Gi", 0, 1, -1, 0.25, 1000],
];

export const intsOrStrings: readonly (string | number)[] = [
  ...words("0% 1% 50% 100% 101% -1% 1.5% % 05% 0 80 http HTTP a--b -a fifteen-letters sixteen-letters1"),
  ...["", -1, 0, 1, 80, 100, 101, 65535, 65536, 2147483648],
];

export const times: readonly string[] = [
  ...words(`2025-03-04T05:06:07Z 2025-03-04T05:06:07.123Z 2025-03-04T05:06:07.123456Z 2025-03-04T05:06:07.123456789Z
    2025-03-04T05:06:07+02:00 2025-03-04T05:06:07.123456-07:00 2025-03-04T05:06:07 2025-03-04t05:06:07z 2025-03-04
    2025-02-30T05:06:07Z 2025-03-04T24:00:00Z 2025-03-04T05:06:60Z 0001-01-01T00:00:00Z`),
  ...["", "2025-03-04 05:06:07Z"],
];

export const base64: readonly string[] = [
  ...words("YQ== YQ YQ= YWI= YWJj e30= -_-_ +/+/ ==== !!!!"),
  "",
  "YW\nJj",
  "YW Jj",
];

/** Annotations that the server itself reads, with values to try. */
export const specialAnnotations: Readonly<Record<string, readonly string[]>> = {
  "controller.kubernetes.io/pod-deletion-cost": words("0 -3 +3 03 1.5 2147483648"),
  "kubernetes.io/config.mirror": ["a"],
  "scheduler.alpha.kubernetes.io/tolerations": ["[]", "{", '[{"operator":"Equal"}]'],
  "seccomp.security.alpha.kubernetes.io/pod": words(
    "runtime/default docker/default unconfined localhost/a localhost/../a x",
  ),
  "container.apparmor.security.beta.kubernetes.io/shop": words("runtime/default unconfined localhost/a localhost/ x"),
  "kubernetes.io/ingress.class": ["edge", "other"],
  "kubernetes.io/service-account.name": ["shop", ""],
  "service.kubernetes.io/topology-mode": ["Auto", "Disabled"],
  "service.kubernetes.io/topology-aware-hints": ["Auto", "Disabled"],
  "service.beta.kubernetes.io/load-balancer-source-ranges": ["192.0.2.0/24, 198.51.100.0/24", "all", ""],
  "volume.beta.kubernetes.io/storage-class": ["fast", "other"],
  "api-approved.kubernetes.io": ["unapproved", "https://example.com/review", "yes"],
};

export const mapKeys: readonly string[] = [...names, ...qualifiedNames];

export const anyStrings: readonly string[] = [
  ...[...names, ...names, ...qualifiedNames, ...hosts],
  ...[addresses, cidrs, paths, urls, apiNames].flatMap((pool) => pool.slice(0, 6)),
];

const poolsByField: readonly (readonly [RegExp, readonly string[]])[] = [
  [/fieldPath/, fieldPaths],
  [/cidr|except|SourceRanges/i, cidrs],
  [/^ips?$|IPs?$|address|nameservers/, addresses],
  [/host|searches|externalName|domain|server/i, hosts],
  [/path|dir|Profile|nonResourceURLs/i, paths],
  [/ur[li]/i, urls],
  [/schedule$/, schedules],
  [/timeZone/, timeZones],
  [/Indexes/, indexes],
  [/UserName/, windowsUsers],
  [/^image$/, images],
  [/^(resource|resourceName|limits|requests|hard|podFixed|overhead|capacity|max|min|default.*)$/, resourceNames],
  [/group|version|resources|verbs/i, apiNames],
  [/key|type|finalizers|controller|driver|provisioner|signer|By$|class|protocol|labels|selector/i, qualifiedNames],
];

const poolsByValue: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^[\d.]{7,}$|^[\da-f]*:[\da-f]*:[\da-f:]*$/, addresses],
  [/^[\da-f.:]+\/\d+$/, cidrs],
  [/^(net|kernel)[./]/, sysctls],
  [/^\//, paths],
  [/^https?:/, urls],
  [/^[a-z.]+\/[\w-]+$/, qualifiedNames],
];

/** The pools that suit a string, judging by its field's name and by what it holds now. */
export function poolsFor(field: string, current = ""): (readonly string[])[] {
  return [
    ...poolsByField.filter(([pattern]) => pattern.test(field)),
    ...poolsByValue.filter(([pattern]) => pattern.test(current)),
  ].map(([, pool]) => pool);
}
