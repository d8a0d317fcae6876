import { causes } from "@kubewright/testing";
import { describe, expect, it } from "vitest";
import { ClusterTrustBundle, PodCertificateRequest } from "../src/generated/index.js";

const authority = `-----BEGIN CERTIFICATE-----
MIIBJTCB2KADAgECAhQoIGQY3cyjT0uTjJRfta3+dAtHxDAFBgMrZXAwGDEWMBQG
A1UEAwwNRXhhbXBsZSBDQSBlZDAgFw0yNjEyMjUxMjQ5MDFaGA8yMTI2MTIwMTEy
NDkwMVowGDEWMBQGA1UEAwwNRXhhbXBsZSBDQSBlZDAqMAUGAytlcAMhAIP020WF
Ka6BNwlj8P7EFWCP/dFQKspMmhn6X26U0ovDozIwMDAPBgNVHRMBAf8EBTADAQH/
MB0GA1UdDgQWBBSo4eBYol9e8kqrwUm1LfTBY3CziTAFBgMrZXADQQBWMs66HmUY
iMtkofRWJh3N0t7jdEoH0Q+ghuDbB5PHQce2l3Z1xjPhAuwmPA3KR59aagMJpdo5
KBnQvNnbu4AO
-----END CERTIFICATE-----
`;
const leaf = `-----BEGIN CERTIFICATE-----
MIIBEDCBw6ADAgECAhQc6oNHL0dWYXfVN1riR+DZ8bKipjAFBgMrZXAwDzENMAsG
A1UEAwwEbGVhZjAgFw0yNjEyMjUxMjQ5MDFaGA8yMTI2MTIwMTEyNDkwMVowDzEN
MAsGA1UEAwwEbGVhZjAqMAUGAytlcAMhAIP020WFKa6BNwlj8P7EFWCP/dFQKspM
mhn6X26U0ovDoy8wLTAMBgNVHRMBAf8EAjAAMB0GA1UdDgQWBBSo4eBYol9e8kqr
wUm1LfTBY3CziTAFBgMrZXADQQBRIrP3o6SQakyZ5lIS60lih1/oJLeffZu+thwJ
1vkOlJPsMUCANWRRYc55zpL3/r9nYfrSP0g6BrXROZwCUXAH
-----END CERTIFICATE-----
`;

describe("ClusterTrustBundle", () => {
  const bundle = (spec: object, name = "roots") => ({ metadata: { name }, spec: { trustBundle: authority, ...spec } });
  const signed = { signerName: "example.com/shop" };

  it.each([
    ["a CA", bundle({}), []],
    ["a signer's name", bundle(signed, "example.com:shop:roots"), []],
    ["a name without its signer", bundle(signed), ["metadata.name Invalid"]],
    ["a colon without a signer", bundle({}, "example.com:shop:roots"), ["metadata.name Invalid"]],
    ["no certificate", bundle({ trustBundle: "none" }), ["spec.trustBundle Invalid"]],
    ["a leaf", bundle({ trustBundle: authority + leaf }), ["spec.trustBundle Invalid"]],
    ["a repeat", bundle({ trustBundle: authority + authority }), ["spec.trustBundle Invalid"]],
    ["a header", bundle({ trustBundle: authority.replace("\n", "\nA: b\n\n") }), ["spec.trustBundle Invalid"]],
    ["over 1 MiB", bundle({ trustBundle: authority.padEnd(2 ** 20 + 1) }), ["spec.trustBundle TooLong"]],
  ])("judges %s", (_, object, expected) => {
    expect(causes(ClusterTrustBundle.validate(object))).toEqual(expected);
  });

  it("reads the bundle of an update only if it changes", () => {
    const stale = bundle({ trustBundle: leaf });
    expect(causes(ClusterTrustBundle.validateUpdate(stale, stale))).toEqual([]);
    expect(causes(ClusterTrustBundle.validateUpdate(bundle({}), stale))).toEqual(["spec.trustBundle Invalid"]);
  });
});

describe("PodCertificateRequest", () => {
  const rsa2048 =
    "MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAs9SG56ocZ/SSQvi1jF1nK4N6LhSg5OsQAAMmO9R4kZebYRtr5YkUe//ubKCgN0S5QJXNw+1JyIiIi24jZWjZBiIll5IDlnBVp4DATyfWVfCv02Unua2Rw4/ytOyBc5GFtbjD6GjYePjQZ4RCSXPnYa5rnEMjja4lUIL3asH5qWcoPygJT6nCEAsyPQ0vg2ZYOvqhrX1/+qhWI+ffpnizCVj8WNrYzJBKl4wg1wPa9VxzmVPWf8wn1EBduqaNa0no2phKWXgGp7Z4GGD82nDCnrcZqQHq0zyb9IAxzbvnVMu0rsV7cYQcI5Jej/GTSwAw2gB5hBH8tZ8FCU79GbouxQIDAQAB";
  const stub =
    "MIHUMIGHAgEAMCIxDTALBgNVBAoMBHNob3AxETAPBgNVBAMMCGNoZWNrb3V0MCowBQYDK2VwAyEAg/TbRYUproE3CWPw/sQVYI/90VAqykyaGfpfbpTSi8OgMjAwBgkqhkiG9w0BCQ4xIzAhMB8GA1UdEQQYMBaCFGNoZWNrb3V0LmV4YW1wbGUuY29tMAUGAytlcANBACAVZzlKJOEGvuHPr9yGvhwFzHAc31aV2D7mmKkLEy/TmY2XeDJ4ZFeCEoMkgnyDYo75SNkZQlhAqVT6675XVgs=";
  const request = (spec: object) => ({
    metadata: { name: "checkout" },
    spec: {
      signerName: "example.com/shop",
      podName: "checkout-0",
      podUID: "0d6f3c2e-5b1a-4f7e-9c44-2a8e1b7d9f10",
      serviceAccountName: "checkout",
      serviceAccountUID: "1",
      nodeName: "node-1",
      nodeUID: "2",
      pkixPublicKey: "MCowBQYDK2VwAyEAg/TbRYUproE3CWPw/sQVYI/90VAqykyaGfpfbpTSi8M=",
      proofOfPossession: "7fvsQM7cfj4DT3375HtM6h0OpIu31Ei8azhXk2CsWf6mIhyPGESxW4ypCB4DNgMAGs8FEuAw6R7wNu5MG/0vCQ==",
      ...spec,
    },
  });

  it.each([
    ["the longest lifetime", { maxExpirationSeconds: 7_862_400 }, []],
    [
      "two days from Kubernetes",
      { signerName: "a.kubernetes.io/b", maxExpirationSeconds: 172_800 },
      ["spec.maxExpirationSeconds Invalid"],
    ],
    ["no node", { nodeName: "", nodeUID: "" }, ["spec.nodeName Invalid", "spec.nodeUID Invalid"]],
    ["a small key", { pkixPublicKey: rsa2048 }, ["spec.pkixPublicKey Invalid"]],
    ["no key", { pkixPublicKey: "AAAA" }, ["spec.pkixPublicKey Invalid"]],
    ["no proof", { proofOfPossession: undefined }, ["spec.proofOfPossession Invalid"]],
    ["a stub request", { stubPKCS10Request: stub, pkixPublicKey: undefined, proofOfPossession: undefined }, []],
    ["a stub request and a key", { stubPKCS10Request: stub }, ["spec.pkixPublicKey Invalid"]],
    ["a bare annotation", { unverifiedUserAnnotations: { team: "a" } }, ["spec.unverifiedUserAnnotations Invalid"]],
  ])("judges %s", (_, spec, expected) => {
    expect(causes(PodCertificateRequest.validate(request(spec)))).toEqual(expected);
  });

  it("keeps the spec fixed, with its default", () => {
    const update = (spec: object) => causes(PodCertificateRequest.validateUpdate(request({}), request(spec)));
    expect(update({ maxExpirationSeconds: 86_400 })).toEqual([]);
    expect(update({ maxExpirationSeconds: 3600 })).toEqual(["spec Invalid"]);
  });
});
