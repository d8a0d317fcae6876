export const object = { type: "object" };

export const version = (change: object = {}) => ({
  name: "v1",
  served: true,
  storage: true,
  schema: { openAPIV3Schema: object },
  ...change,
});

export const definition = (spec: object = {}, metadata: object = {}) => ({
  metadata: { name: "lamps.example.com", ...metadata },
  spec: {
    group: "example.com",
    scope: "Namespaced",
    names: { plural: "lamps", kind: "Lamp" },
    versions: [version()],
    ...spec,
  },
});

export const withRoot = (root: object, change: object = {}) =>
  definition({ versions: [version({ schema: { openAPIV3Schema: root }, ...change })] });

/** A definition whose one property, `a`, has this schema. */
export const withProperty = (schema: object) => withRoot({ ...object, properties: { a: schema } });

export const authority = `-----BEGIN CERTIFICATE-----
MIIBJTCB2KADAgECAhQoIGQY3cyjT0uTjJRfta3+dAtHxDAFBgMrZXAwGDEWMBQG
A1UEAwwNRXhhbXBsZSBDQSBlZDAgFw0yNjEyMjUxMjQ5MDFaGA8yMTI2MTIwMTEy
NDkwMVowGDEWMBQGA1UEAwwNRXhhbXBsZSBDQSBlZDAqMAUGAytlcAMhAIP020WF
Ka6BNwlj8P7EFWCP/dFQKspMmhn6X26U0ovDozIwMDAPBgNVHRMBAf8EBTADAQH/
MB0GA1UdDgQWBBSo4eBYol9e8kqrwUm1LfTBY3CziTAFBgMrZXADQQBWMs66HmUY
iMtkofRWJh3N0t7jdEoH0Q+ghuDbB5PHQce2l3Z1xjPhAuwmPA3KR59aagMJpdo5
KBnQvNnbu4AO
-----END CERTIFICATE-----
`;
