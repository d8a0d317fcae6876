import { anyJson, integer, intOrString, keyed, list, map, number, object, set, text } from "./definitions.js";

const short = { ...text, maxLength: 40 };
const few = { maxItems: 8 };
const formatted = (format: string) => ({ ...short, format });

/** One of everything that a rule can read. */
export const sampleSchema = object({
  n: integer,
  d: number,
  s: short,
  emoji: short,
  b: { type: "boolean" },
  absent: short,
  nothing: { ...short, nullable: true },
  port: intOrString,
  share: intOrString,
  bytes: formatted("byte"),
  slashes: formatted("byte"),
  wait: formatted("duration"),
  days: formatted("duration"),
  day: formatted("date"),
  at: formatted("date-time"),
  ints: list(integer, few),
  doubles: list(number, few),
  noDoubles: list(number, few),
  words: list(short, few),
  gaps: list({ ...short, nullable: true }, few),
  set: set(short, few),
  otherSet: set(short, few),
  pairs: list(keyed("name", { value: integer }, few), few),
  labels: map({ ...short, nullable: true }, { maxProperties: 8 }),
  inner: object({ a: integer, b: integer }),
  twin: object({ a: integer, b: integer }),
  open: list(object({ a: integer }, anyJson), few),
  free: anyJson,
  embedded: object({}, { ...anyJson, "x-kubernetes-embedded-resource": true }),
  "a-b": integer,
  "a.b": integer,
  "a/b": integer,
  a__b: integer,
  namespace: integer,
  if: integer,
  constructor: integer,
  "1st": integer,
});

export const sample = {
  n: 3,
  d: 2,
  s: "a,b,c",
  emoji: "a😀b😀",
  b: true,
  nothing: null,
  port: 80,
  share: "50%",
  bytes: "aGk=",
  slashes: "//8=",
  wait: "1m30.5s",
  days: "2 days",
  day: "2030-01-31",
  at: "2030-01-31T12:00:00.25+02:00",
  ints: [3, 1, 2],
  doubles: [1, 2.5],
  noDoubles: [],
  words: ["a", "b"],
  gaps: ["a", null],
  set: ["x", "y"],
  otherSet: ["y", "x"],
  pairs: [
    [
      { name: "a", value: 1 },
      { name: "b", value: 2 },
    ],
    [
      { name: "b", value: 2 },
      { name: "a", value: 1 },
    ],
    [{ name: "a", value: 9 }, { name: "c" }],
  ],
  labels: { app: "web", "x/y": "z", none: null },
  inner: { a: 1 },
  twin: { a: 1 },
  open: [
    { a: 1, z: 1 },
    { a: 1, z: 2 },
    { a: 1, z: 1 },
  ],
  free: { a: 1 },
  embedded: { apiVersion: "v1", kind: "Pod", metadata: { name: "p" } },
  "a-b": 1,
  "a.b": 2,
  "a/b": 3,
  a__b: 4,
  namespace: 5,
  if: 6,
  "1st": 7,
};

/** One expression a line. Some are true, some false, some end in an error and some do not compile: the server says which. */
export const expressions: string[] = String.raw`
self.n == 3
self.n == 3.0
self.n < 3.5
self.n + 1.0 > 0.0
self.n == 3u
self.n < 4u
self.d == 2.0
self.d == 2
self.d / 4.0 == 0.5
self.n / 2 == 1
self.n / 0 == 1
self.n % 2 == 1
-self.n % 2 == -1
self.d % 2.0 == 0.0
9223372036854775807 + self.n > 0
9223372036854775808 > 0
-9223372036854775808 < self.n
--self.n == 3
--1 == 1
- 1 == -1
-!self.b
!!self.b
0x1F == 31
0X1F == 31
007 == 7
1e3 == 1000.0
.5 == 0.5
1. == 1.0
1u + 2u == 3u
1e999 > 0.0
self.n
self.port
self.s == 1
self.s == null
self.inner == null
self.inner != null
self.ints == null
self.wait == null
self.missing == 1
self.inner.c == 1
self.s.length == 1
other == 1
.self.n == 3
self.n = 3
self.n == 3 &&
self.n == 3 self
(self.n == 3
self.n == 3 // why
self.b and self.b
self.b ? true : false
self.b ? 1 : 'a'
self.b ? self.b ? true : false : true
self.n ? true : false
self.b && self.n
self.absent == 'a' || self.b
self.absent == 'a' && self.b
self.absent == 'a' && !self.b
self.absent == 'a'
has(self.absent)
has(self.nothing)
self.nothing == 'a'
dyn(self.nothing) == null
has(self.inner.a) && !has(self.inner.b)
has(self)
has(self.ints[0])
has(self.?n)
has(self.labels.app) && !has(self.labels.x)
has(self.labels.none)
'none' in self.labels
dyn(self.labels.none) == null
dyn(self.gaps[1]) == null
self.gaps.all(g, g.size() > 0)
self.labels['x/y'] == 'z'
self.labels['q'] == 'z'
self.labels[1] == 'z'
self.inner['a'] == 1
dyn(self.inner)['a'] == 1
dyn(self.inner).size() == 1
size(self.inner) == 1
'a' in self.inner
self.inner == self.inner
self.inner == self.twin
dyn(self.inner) == self.twin
self.open[0] == self.open[1]
self.open[0] == self.open[2]
self.open[0].z == 1
has(self.free)
self.embedded.kind == 'Pod' && self.embedded.metadata.name == 'p'
has(self.embedded.metadata.labels)
self.a__dash__b + self.a__dot__b + self.a__slash__b + self.a__underscores__b == 10
self.a__b == 4
self.__namespace__ == 5 && self.__if__ == 6
self.namespace == 5
self.if == 6
self.in == 6
has(self.constructor)
self.1st == 7
namespace == 1
self.port == 80
self.port == '80'
self.port > 79 && self.share.endsWith('%')
self.share > 1
self.port.endsWith('%')
type(self.port) == int && type(self.share) == string
type(self.d) == double
type(self.ints) == list && type(self.labels) == map
type(self.inner) == map
type(self.wait) == google.protobuf.Duration && type(self.at) == google.protobuf.Timestamp
type(null) == null_type && type(int) == type
type(self.?n) == optional_type
type(ip('::1')) == net.IP
type(self.port) == integer
self.bytes == b'hi'
string(self.bytes) == 'hi' && size(self.bytes) == 2
size(self.slashes) == 2
self.bytes == 'hi'
b'\xff\101' == b'\377A'
size(b'é') == 2
br'\d' == b'\\d'
rb'\d' == b'\\d'
'\d' == 'd'
r'\d' == '\\d'
'\u00e9\x41\101\?' == 'éAA?'
'\U0001F600' == '😀'
"""a"b""" == 'a"b'
'a
self.wait == duration('90.5s')
self.wait > duration('1m') && self.wait.getSeconds() == 90
self.wait.getMilliseconds() == 90500
self.wait.getMinutes() == 1
int(self.wait) == 90500000000
string(self.wait) == '90.5s'
self.days == duration('48h')
self.wait == '1m'
duration('1d') > self.wait
duration(self.s) > self.wait
duration(self.n) > self.wait
duration('-1.5h') < duration('0')
self.day == timestamp('2030-01-31T00:00:00Z')
self.at - self.day == duration('10h0.25s')
self.at + self.wait > self.at
self.at.getFullYear() == 2030 && self.at.getMonth() == 0 && self.at.getDate() == 31
self.at.getHours() == 10
self.at.getHours('+01:00') == 11
self.at.getDayOfWeek() == 4 && self.at.getDayOfYear() == 30
string(self.day) == '2030-01-31T00:00:00Z'
int(self.day) == 1896048000 && timestamp(1896048000) == self.day
timestamp('yesterday') < self.day
int('12') == 12 && double('1.5') == 1.5 && uint('1') == 1u && bool('true')
double('1_000.5') == 1000.5 && double('-0x1.8p1') == -3.0 && double('0X_Ap-1') == 5.0 && double('1e1_0') == 1e10
double('1__0') > 0.0
double('1_.5') > 0.0
double('0x18') > 0.0
double('0x_.8p0') > 0.0
double('1e999') > 0.0
double('1e' + '999') > 0.0
bool('tRue')
bool('tR' + 'ue')
double('1e-999') == 0.0 && double('0x0p9999') == 0.0 && double('-Inf') < 0.0
bool('T') && bool('t') && bool('1') && bool('True') && !bool('F') && !bool('f') && !bool('FALSE')
'ab'.indexOf('', 5) == 5 && 'ab'.lastIndexOf('', 5) == 5 && 'ab'.lastIndexOf('', 1) == 1
isSemver('18446744073709551615.0.0') && isSemver('1.0.0-a-18446744073709551616+18446744073709551616')
isSemver('1.18446744073709551616.0') || isSemver('1.0.0-18446744073709551616')
[dyn(1), dyn('a')].max() == 1 && [dyn('a'), dyn(1)].min() == 'a' && [dyn('a'), dyn(1)].isSorted()
int('x') == 1
int(self.absent) == 1
int(self.s.substring(0, 0)) == 0
double(self.s) > 0.0 || double(self.s) <= 0.0
int(2.9) == 2 && int(-2.9) == -2
string(1.5) == '1.5' && string(2.0) == '2'
string(1000000.0) == '1e+06'
string(1000000.0) == '1000000'
string(0.00001) == '1e-05'
string(self.ints) == ''
size(self.emoji) == 4
self.emoji.charAt(1) == '😀' && self.emoji.charAt(4) == ''
self.emoji.charAt(5) == ''
self.emoji.indexOf('b') == 2 && self.emoji.lastIndexOf('😀') == 3
self.emoji.indexOf('😀', 2) == 3 && self.emoji.lastIndexOf('😀', 2) == 1
self.s.indexOf('a', 5) == -1
self.s.indexOf('a', 9) == -1
self.s.indexOf('a', -1) == -1
self.s.indexOf('') == 0 && self.s.lastIndexOf('') == 5
self.s.lastIndexOf('c', 5) == 4
self.emoji.substring(1, 3) == '😀b' && self.emoji.substring(4) == ''
self.s.substring(3, 1) == ''
self.s.substring(9) == ''
self.s.split(',') == ['a', 'b', 'c']
self.s.split(',', 2) == ['a', 'b,c']
self.s.split(',', 0) == []
self.s.split(',', -1).size() == 3
self.emoji.split('').size() == 4
''.split(',') == ['']
self.s.replace(',', '$&') == 'a$&b$&c'
self.s.replace(',', '', 1) == 'ab,c'
self.s.replace(',', '', -1) == 'abc'
'a😀'.replace('', '-') == '-a-😀-'
'ÀB'.lowerAscii() == 'Àb' && 'àb'.upperAscii() == 'àB'
' a\n'.trim() == 'a'
self.words.join() == 'ab' && self.words.join('-') == 'a-b'
self.ints.join() == ''
self.s.reverse() == ''
self.s.toLowerCase() == ''
self.s.contains('b') && self.s.startsWith('a') && self.s.endsWith('c')
contains(self.s, 'b')
self.s.contains(1)
strings.quote('a"b') == '"a\\"b"'
'%s %d %.1f'.format([self.s, self.n, self.d]) == 'a,b,c 3 2.0'
'%x %b %o %%'.format([255, 5, 8]) == 'ff 101 10 %'
'%d'.format([self.s]) == ''
'%s %s'.format([self.s]) == ''
'%z'.format([1]) == ''
'%f'.format([self.n]) == '3.000000'
'%s'.format([self.ints]) == '[3, 1, 2]'
'%s'.format([self.words]) == '["a", "b"]'
'%s'.format([{'k': self.doubles}]) == '{"k":[1.000000, 2.500000]}'
'a' < 'b' && 'é' > 'z'
self.s.matches('^a,') && matches(self.s, 'c$')
self.s.matches('(?i)^A[[:punct:]]\\pL')
'a\n'.matches('^a$')
self.s.matches('(?=a)')
self.s.matches('(a')
self.s.matches(self.s + '(')
self.s.find('[bc]') == 'b' && self.s.find('z') == ''
self.s.findAll('[a-c]') == ['a', 'b', 'c'] && self.s.findAll('[a-c]', 2).size() == 2
'baab'.findAll('a*') == ['', 'aa', '']
self.s.find('(') == ''
self.ints[0] == 3
self.ints[3] == 3
self.ints[-1] == 2
self.ints['a'] == 2
self.ints[dyn(1.0)] == 1
2 in self.ints && !(5 in self.ints)
'a' in self.ints
self.ints + [4] == [3, 1, 2, 4]
self.ints == [1, 2, 3]
[1, 'a'].size() == 2
[1, 2.0].size() == 2
[dyn(1), dyn('a')].size() == 2
[self.port, 1].size() == 2
[self.port, self.share].size() == 2
[[], [1]].size() == 2
[1, 2,].size() == 2 && [,].size() == 0
{'a': 1, 'b': 2}.b == 2
{'a': 1, 'b': 'c'}.size() == 2
{'a': 1, 'a': 2}.size() == 1
{1: 'a'}[1] == 'a' && {true: 1}[true] == 1
{'a': 1} == {'a': 1} && {'a': 1} != {'a': 2}
Thing{a: 1} == 1
size(1, 2,) == 1
self.ints.all(i, i > 0) && self.ints.exists(i, i == 2) && self.ints.exists_one(i, i > 2)
self.ints.exists_one(i, i > 1)
self.ints.existsOne(i, i > 2)
self.ints.all(i, i)
self.ints.all(1, true)
self.ints.all(i)
self.n.all(i, true)
self.inner.all(k, true)
self.ints.all(i, 2 / (i - 3) > 5)
self.ints.exists(i, 2 / (i - 3) < 0)
self.ints.exists_one(i, 2 / (i - 3) == -1)
self.ints.map(i, i * 2) == [6, 2, 4]
self.ints.map(i, i > 1, i * 2) == [6, 4]
self.ints.filter(i, i > 1) == [3, 2]
self.ints.map(self, self + 1)[0] == 4
self.ints.all(i, self.ints.exists(i, i == 1))
self.ints.all(i, true) && i == 1
self.labels.all(k, k.size() > 2) && self.labels.filter(k, k == 'app') == ['app']
self.ints.all(i, v, v > i - 1)
self.ints.all(i, i, true)
self.labels.exists(k, v, k == 'app' && v == 'web')
self.ints.existsOne(i, v, v == 1) && self.ints.exists_one(i, v, i == 1)
self.ints.transformList(i, v, i + v) == [3, 2, 4]
self.ints.transformList(i, v, i > 0, v) == [1, 2]
self.ints.transformMap(i, v, v * 2) == {0: 6, 1: 2, 2: 4}
self.words.transformMapEntry(i, v, {v: i}) == {'a': 0, 'b': 1}
self.words.transformMapEntry(i, v, {'k': i}).size() == 1
self.ints.isSorted()
self.words.isSorted() && self.noDoubles.isSorted()
self.ints.sum() == 6 && self.doubles.sum() == 3.5
self.noDoubles.sum() + 1.0 == 1.0
[self.wait, self.wait].sum() == duration('181s')
self.words.sum() == ''
self.ints.min() == 1 && self.ints.max() == 3 && self.words.max() == 'b'
self.noDoubles.min() == 0.0
self.ints.indexOf(1) == 1 && self.ints.lastIndexOf(9) == -1
self.ints.sort() == [1, 2, 3]
self.ints.distinct() == self.ints
self.ints.first().value() == 3 && self.ints.last().value() == 2
lists.range(2) == [0, 1]
math.greatest(1, 2) == 2
base64.encode(b'a') == ''
cel.bind(a, 1, a == 1)
sets.contains(self.ints, [1, 1]) && !sets.contains(self.ints, [4])
sets.equivalent(self.ints, [1, 2, 3, 3]) && sets.intersects(self.ints, [9, 1])
sets.contains(self.ints, ['a'])
self.set == self.otherSet
self.set == ['y', 'x']
['y', 'x'] == self.set
self.set == ['x', 'x']
(self.set + ['y', 'z']).size() == 3
(['y', 'z'] + self.set).size() == 4
self.pairs[0] == self.pairs[1]
self.pairs[0] == self.pairs[2]
(self.pairs[0] + self.pairs[2]).size() == 3
(self.pairs[0] + self.pairs[2])[0].value == 9
self.pairs[0][0] in self.pairs[1]
self.?absent.orValue('x') == 'x' && self.?s.orValue('x') == 'a,b,c'
self.?absent.orValue(1) == 1
self.?b.orValue(false)
self.?nothing.hasValue()
self.?inner.a.value() == 1 && !self.?inner.b.hasValue()
self.?inner.?b.or(self.?n).value() == 3
self.?absent.value() == ''
self.?n == optional.of(3)
self.?absent == optional.none()
self.?n == 3
self.?missing.hasValue()
has(self.?inner.a)
self.?n.orValue(1 / 0) == 3
self.labels[?'app'].hasValue() && !self.ints[?9].hasValue()
self.?labels['q'].orValue('r') == 'r'
self.?ints.orValue([])[0] == 3
self.?words.orValue([]).map(w, w == 'a')[0]
self.?n.optMap(n, n + 1).value() == 4 && !self.?absent.optMap(a, a).hasValue()
self.?inner.optFlatMap(i, i.?b).hasValue()
self.n.optMap(n, n).hasValue()
[?self.?absent, ?self.?s] == ['a,b,c']
{?'a': self.?absent, 'b': 'c'} == {'b': 'c'}
[?self.n] == [3]
optional.ofNonZeroValue('').hasValue() || optional.ofNonZeroValue([]).hasValue() || optional.ofNonZeroValue(0.0).hasValue()
optional.unwrap([self.?absent, self.?s]).size() == 1 && [self.?s].unwrapOpt().size() == 1
isURL('https://example.com') && isURL('/a') && !isURL('a/b') && !isURL('https://a:b:c/')
url('https://example.com:80/a b?k=1&k=2&e#f').getEscapedPath() == '/a%20b'
url('https://example.com:80/a?k=1&k=2+3&e#f').getQuery() == {'k': ['1', '2 3'], 'e': ['']}
url('HTTPS://u:p@[::1]:80/').getHost() == '[::1]:80' && url('HTTPS://[::1]:80/').getScheme() == 'https'
url('https://[::1]:80/').getHostname() == '::1' && url('https://[::1]/').getPort() == ''
url('//example.com/a').getHost() == 'example.com'
url('/a%2Fb').getEscapedPath() == '/a%2Fb'
url('https://example.com#f').getHost() == 'example.com'
url(self.s).getHost() == ''
url('/a') == url('/a') && url('/a') != url('/b')
url('/a').host == ''
isIP('10.0.0.1') && isIP('::1') && !isIP('010.0.0.1') && !isIP('::ffff:1.2.3.4') && !isIP('fe80::1%eth0')
ip('10.0.0.1').family() == 4 && ip('::1').family() == 6
ip(self.s).family() == 4
ip.isCanonical('2001:db8::1') && !ip.isCanonical('2001:DB8::1')
ip('::1').isCanonical()
string(ip('2001:DB8:0::1')) == '2001:db8::1' && ip('::1') == ip('0::1')
ip('127.1.1.1').isLoopback() && ip('::').isUnspecified() && ip('169.254.0.1').isLinkLocalUnicast()
ip('ff12::1').isLinkLocalMulticast() && !ip('224.0.1.1').isLinkLocalMulticast()
ip('10.0.0.1').isGlobalUnicast() && !ip('255.255.255.255').isGlobalUnicast() && !ip('ff00::1').isGlobalUnicast()
isCIDR('10.0.0.0/8') && isCIDR('10.0.0.1/8') && !isCIDR('10.0.0.0/33') && !isCIDR('10.0.0.0/08')
cidr('10.0.0.0/8').containsIP('10.1.1.1') && !cidr('10.0.0.0/8').containsIP(ip('::1'))
cidr('10.0.0.0/8').containsIP(self.s)
cidr('10.0.0.0/8').containsCIDR('10.1.0.0/16') && !cidr('10.0.0.0/16').containsCIDR(cidr('10.0.0.0/8'))
cidr('10.0.0.1/8').ip() == ip('10.0.0.1') && cidr('10.0.0.1/8').prefixLength() == 8
cidr('10.0.0.1/8').masked() == cidr('10.0.0.0/8') && cidr('10.0.0.1/8') != cidr('10.0.0.0/8')
string(cidr('10.0.0.1/8')) == '10.0.0.1/8'
isQuantity('1.5Gi') && !isQuantity('1.5GB') && !isQuantity('') && !isQuantity(' 1')
quantity('1Ki') == quantity('1024') && quantity('1k').isLessThan(quantity('1Ki'))
quantity('1').compareTo(quantity('999m')) == 1 && quantity('1').isGreaterThan(quantity('-1'))
quantity('1') < quantity('2')
quantity('1').isLessThan(2)
quantity(self.port).isInteger()
quantity(self.share).isInteger()
quantity('1.5k').asInteger() == 1500 && quantity('1e3').asInteger() == 1000
quantity('1000m').isInteger()
quantity('1.0').isInteger()
quantity('1.5Gi').isInteger()
quantity('100Gi').isInteger()
quantity('99Ti').isInteger()
quantity('100Ti').isInteger()
quantity('1Pi').isInteger()
quantity('10E').isInteger()
quantity('500m').asInteger() == 0
quantity('500m').add(quantity('500m')).isInteger()
quantity('1k').add(1).sub(quantity('2')).asInteger() == 999
quantity('250m').asApproximateFloat() == 0.25
sign(quantity('-1m')) == -1
quantity('-1m').sign() == -1
isSemver('1.2.3-a.1+b') && !isSemver('v1.2.3') && !isSemver('1.2') && !isSemver('01.2.3') && !isSemver('1.2.3-01')
isSemver('v01.2', true) && semver('v1', true) == semver('1.0.0')
isSemver('1.2-a', true)
semver('1.2.3').major() == 1 && semver('1.2.3').minor() == 2 && semver('1.2.3').patch() == 3
semver('1.0.0-a').isLessThan(semver('1.0.0')) && semver('1.0.0-2').isLessThan(semver('1.0.0-10'))
semver('1.0.0-a.1').isGreaterThan(semver('1.0.0-a')) && semver('1.0.0+a').compareTo(semver('1.0.0+b')) == 0
semver(self.s).major() == 1
format.dns1123Label().validate('a-b').hasValue()
format.dns1123Label().validate('a.b').value().size() > 0
format.dns1123LabelPrefix().validate('a-') == optional.none()
format.dns1035Label().validate('1a').hasValue() && !format.dns1123Subdomain().validate('a.b').hasValue()
!format.qualifiedName().validate('a.b/C').hasValue() && !format.labelValue().validate('').hasValue()
format.uri().validate('a').hasValue() && format.uuid().validate('a').hasValue() && format.byte().validate('a').hasValue()
!format.date().validate('2030-01-31').hasValue() && format.datetime().validate('2030-01-31').hasValue()
format.named('uuid').hasValue() && !format.named('ipv4').hasValue()
format.ipv4().validate('a').hasValue()
authorizer.path('/').check('get').allowed()
`
  .trim()
  .split("\n");
