import { encodeBase64 } from "@kubewright/core-utils";
import { causes, warnings } from "@kubewright/testing";
import { expect, it } from "vitest";
import { CertificateSigningRequest } from "../src/generated/index.js";

const ed25519 = `-----BEGIN CERTIFICATE REQUEST-----
MIHUMIGHAgEAMCIxDTALBgNVBAoMBHNob3AxETAPBgNVBAMMCGNoZWNrb3V0MCow
BQYDK2VwAyEAg/TbRYUproE3CWPw/sQVYI/90VAqykyaGfpfbpTSi8OgMjAwBgkq
hkiG9w0BCQ4xIzAhMB8GA1UdEQQYMBaCFGNoZWNrb3V0LmV4YW1wbGUuY29tMAUG
AytlcANBACAVZzlKJOEGvuHPr9yGvhwFzHAc31aV2D7mmKkLEy/TmY2XeDJ4ZFeC
EoMkgnyDYo75SNkZQlhAqVT6675XVgs=
-----END CERTIFICATE REQUEST-----
`;
const p256 = `-----BEGIN CERTIFICATE REQUEST-----
MIIBEDCBtgIBADAiMQ0wCwYDVQQKDARzaG9wMREwDwYDVQQDDAhjaGVja291dDBZ
MBMGByqGSM49AgEGCCqGSM49AwEHA0IABBtbHSrlbW166yLu3fzFlDZPTVA6DCbt
s+9XWu0qPs4ihqyzZ/0ADDsChOc0Jr0fd7GOTHU9wXuqbMdq+XYwnMugMjAwBgkq
hkiG9w0BCQ4xIzAhMB8GA1UdEQQYMBaCFGNoZWNrb3V0LmV4YW1wbGUuY29tMAoG
CCqGSM49BAMCA0kAMEYCIQCZDsirrjotUuDO5J+TV9GtkUAijxIm/rmAijznivEZ
IQIhAJAcLSZtosDOsS/37d4KTL7dwPm/r6Io+RDS7xyi7kwZ
-----END CERTIFICATE REQUEST-----`;
const rsa = `-----BEGIN CERTIFICATE REQUEST-----
MIICmTCCAYECAQAwIjENMAsGA1UECgwEc2hvcDERMA8GA1UEAwwIY2hlY2tvdXQw
ggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQCz1Ibnqhxn9JJC+LWMXWcr
g3ouFKDk6xAAAyY71HiRl5thG2vliRR7/+5soKA3RLlAlc3D7UnIiIiLbiNlaNkG
IiWXkgOWcFWngMBPJ9ZV8K/TZSe5rZHDj/K07IFzkYW1uMPoaNh4+NBnhEJJc+dh
rmucQyONriVQgvdqwfmpZyg/KAlPqcIQCzI9DS+DZlg6+qGtfX/6qFYj59+meLMJ
WPxY2tjMkEqXjCDXA9r1XHOZU9Z/zCfUQF26po1rSejamEpZeAantngYYPzacMKe
txmpAerTPJv0gDHNu+dUy7SuxXtxhBwjkl6P8ZNLADDaAHmEEfy1nwUJTv0Zui7F
AgMBAAGgMjAwBgkqhkiG9w0BCQ4xIzAhMB8GA1UdEQQYMBaCFGNoZWNrb3V0LmV4
YW1wbGUuY29tMA0GCSqGSIb3DQEBCwUAA4IBAQCXVMODWwRGy7p1KYbZzJX1j6sA
DuEEMUPJOyuQd/mYjdA5jRf9aTaNDyKU7qtvl+FwikG9dWcR/c6XUXxJaFqcQbUG
LO8d5VfpLAnPUer34QMFYmUfBourgxecTPEAuvZWsW00p475aYUAICblSc31cQwV
ttNBKbmnTPT/lVEq80fK8syWF5WH/fndbhF9Bkdh4yNy8+sITb7U5pQiDX9ItiGU
uEj+cltroYdsir1rAP1Hg6rF9H0Mj9HE4HD+Yy2uWVI/HLwSyN924ipfVY2Rscjw
mBqGuSSW+YnfVA7Gsh52LOTXXdrRsC4tFjXtDYS3c3NnrWwUGhRgFzYXtxiV
-----END CERTIFICATE REQUEST-----`;
const signedWithMd5 = `-----BEGIN CERTIFICATE REQUEST-----
MIICUTCCATkCAQAwDDEKMAgGA1UEAwwBYTCCASIwDQYJKoZIhvcNAQEBBQADggEP
ADCCAQoCggEBALPUhueqHGf0kkL4tYxdZyuDei4UoOTrEAADJjvUeJGXm2Eba+WJ
FHv/7mygoDdEuUCVzcPtSciIiItuI2Vo2QYiJZeSA5ZwVaeAwE8n1lXwr9NlJ7mt
kcOP8rTsgXORhbW4w+ho2Hj40GeEQklz52Gua5xDI42uJVCC92rB+alnKD8oCU+p
whALMj0NL4NmWDr6oa19f/qoViPn36Z4swlY/Fja2MyQSpeMINcD2vVcc5lT1n/M
J9RAXbqmjWtJ6NqYSll4Bqe2eBhg/Npwwp63GakB6tM8m/SAMc2751TLtK7Fe3GE
HCOSXo/xk0sAMNoAeYQR/LWfBQlO/Rm6LsUCAwEAAaAAMA0GCSqGSIb3DQEBBAUA
A4IBAQAISnIfjiIO0IGrbm3BOfINHAqMHgQU2XWATO9q/64cszYdsRe/nvCXL83Y
toGQpdIo2WnxZ7hoBqPNzp+Wh/URWphE3MQtbNyFftU/qfOcQuW7Yn57grUYXO6D
QrtFcO9uWR6vL/y2P8j7p2J7GOnB2CroX+oL7zD7CZ64LCCco1oIXWrwf9hwBH8l
oEbG/Vys28gDZ5AjSd8Bdxz1AxkvRibLwhhPRFAEmeDIWNqVDxKi/qTJFdGpQB/p
UvfWlHRkdOcBWimRKrr6jU5K0222DPSqwrXaBTofN2f8xyPg2AJykd2QnNKwwWqq
gnxH56E/Y8bHkpDjl71IEUKew8io
-----END CERTIFICATE REQUEST-----`;
const onSecp256k1 = `-----BEGIN CERTIFICATE REQUEST-----
MIHEMGsCAQAwDDEKMAgGA1UEAwwBYTBWMBAGByqGSM49AgEGBSuBBAAKA0IABE1i
5omwJQSgvM2/0DeyO4GvQKCmTaRdZuzmLYhw3yZAO1opY6hnSRIeX06ulhcvvkBx
4ckNRyk2WBqlQN5tY2SgADAKBggqhkjOPQQDAgNJADBGAiEA4qNix5yzZp+hnILy
R+fAfYlZLGCJj22cy576KDKRHakCIQCza1TKuyivTrq1zNdZJTIA6WhPs85KwELk
M4YZWKR9mw==
-----END CERTIFICATE REQUEST-----`;

const csr = (spec: object) => ({
  metadata: { name: "Checkout:client" },
  spec: { request: encodeBase64(ed25519), signerName: "example.com/shop", usages: ["client auth"], ...spec },
});

it.each([
  ["Ed25519", ed25519, true],
  ["ECDSA", p256, true],
  ["RSA", rsa, true],
  ["text around it, and CRLF", `Subject: checkout\n${ed25519}more`.replaceAll("\n", "\r\n"), true],
  ["a header", ed25519.replace("\n", "\nComment: mine\n\n"), true],
  ["a broken block before it", `-----BEGIN A-----\n!\n-----END A-----\n${ed25519}`, true],
  ["another block before it", `-----BEGIN A-----\nAAAA\n-----END A-----\n${ed25519}`, false],
  ["an indent", ` ${ed25519}`, false],
  ["the label NEW CERTIFICATE REQUEST", ed25519.replaceAll("CERT", "NEW CERT"), false],
  ["a line missing", ed25519.split("\n").toSpliced(2, 1).join("\n"), false],
  ["MD5", signedWithMd5, false],
  ["an unknown curve", onSecp256k1, false],
  ["nothing", "", false],
])("judges a request with %s", (_, pem, valid) => {
  const result = CertificateSigningRequest.validate(csr({ request: encodeBase64(pem) }));
  expect(causes(result)).toEqual(valid ? [] : ["spec.request Invalid"]);
  expect(JSON.stringify(result.issues)).not.toContain("found");
});

it.each([
  [{ usages: [] }, ["spec.usages Required"]],
  [{ usages: ["any", "any", "all"] }, ["spec.usages[1] Duplicate", "spec.usages[2] NotSupported"]],
  [{ expirationSeconds: 599 }, ["spec.expirationSeconds Invalid"]],
  [{ signerName: "" }, ["spec.signerName Required"]],
  [{ signerName: "kubernetes.io/legacy-unknown" }, ["spec.signerName Invalid"]],
  [{ signerName: "example/shop" }, ["spec.signerName Invalid"]],
  [{ signerName: "example.com/a/b" }, ["spec.signerName Invalid"]],
  [{ signerName: `example.com/${"a".repeat(253)}.b` }, []],
  [{ signerName: `${"a.".repeat(127)}a/b` }, ["spec.signerName TooLong"]],
])("judges %j", (spec, expected) => {
  expect(causes(CertificateSigningRequest.validate(csr(spec)))).toEqual(expected);
});

it("warns that a change of the spec is ignored", () => {
  const result = CertificateSigningRequest.validateUpdate(csr({}), csr({ signerName: "nonsense" }));
  expect([causes(result), warnings(result)]).toEqual([[], ["spec.signerName"]]);
});

it("drops the identity that a request claims", () => {
  expect(CertificateSigningRequest.withDefaults(csr({ username: "admin" }) as never).spec).toEqual(csr({}).spec);
});
