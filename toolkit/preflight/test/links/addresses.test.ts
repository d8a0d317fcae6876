import { describe, expect, it } from "vitest";
import { lines, object, pod, service } from "./support.js";

const cart = (spec = {}) => service({ ports: [{ port: 7070 }], ...spec }, "cart-api");

describe("an address in a variable", () => {
  const calling = (value, name = "CART_ADDR") => pod({}, { env: [{ name, value }] });

  it.each([
    ["cart-api:7071", 'Service "cart-api" has no port 7071; it has 7070'],
    ["http://cart-api.shop.svc.cluster.local:80/v1", 'Service "cart-api" has no port 80; it has 7070'],
    ["cart-apo:7070", 'there is no Service "cart-apo" among these objects; did you mean "cart-api"?'],
  ])("%s gets a warning", (value, message) => {
    expect(lines([calling(value), cart()])).toEqual([
      `0 warning links/missing-target spec.containers[0].env[0].value: ${message}`,
    ]);
  });

  it("gets none if it works, or may lead elsewhere, or is no address", () => {
    for (const value of ["cart-api:7070", "billing:80", "cart-api.example.com:80", "localhost:80", "cart-api"]) {
      expect(lines([calling(value), cart()])).toEqual([]);
    }
    expect(lines([calling("cart-api:7", "CART_IMAGE"), cart()])).toEqual([]);
    expect(lines([calling("cart-api:7071"), cart({ clusterIP: "None" })])).toEqual([]);
  });
});

describe("a VirtualService", () => {
  const routing = (host, number) =>
    object("networking.istio.io/v1", "VirtualService", "web", {
      spec: { http: [{ route: [{ destination: { host, port: { number } } }] }] },
    });

  it("is followed to a Service and its port", () => {
    for (const host of ["cart-api", "example.com"]) expect(lines([routing(host, 7070), cart()])).toEqual([]);
    expect(lines([routing("cart-apo", 7070), cart()])).toEqual([expect.stringContaining('did you mean "cart-api"?')]);
    expect(lines([routing("cart-api.shop.svc", 80), cart()])).toEqual([expect.stringContaining("has no port 80")]);
  });

  it("may lead to a ServiceEntry", () => {
    const entry = object("networking.istio.io/v1", "ServiceEntry", "old", { spec: { hosts: ["old.shop.svc"] } });
    expect(lines([routing("old.shop.svc", 80), entry])).toEqual([]);
  });
});

describe("a probe's port number", () => {
  const probing = (port, path) =>
    pod(
      {},
      {
        ports: [{ containerPort: 8080 }],
        readinessProbe: { httpGet: { port: 8080, path: "/health" } },
        livenessProbe: { httpGet: { port, path } },
      },
    );

  it("is suspect only where another probe asks the same on a declared port", () => {
    expect(lines([probing(8081, "/health")])).toEqual([expect.stringMatching(/warning .*livenessProbe.*mean 8080/)]);
    expect(lines([probing(8081, "/live")])).toEqual([]);
    expect(lines([probing(8080, "/health")])).toEqual([]);
  });
});
