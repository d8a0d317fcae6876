import { describe, expect, it } from "vitest";
import { PersistentVolumeClaim, Pod, Service } from "../src/generated/index.js";

const metadata = { name: "web" };

describe("withDefaults at a stage of a write", () => {
  it("keeps the given status once decoded, and not once stored", () => {
    const claim = { metadata, status: { phase: "Bound" as const } };
    expect(PersistentVolumeClaim.withDefaults(claim, { stage: "decoded" }).status).toEqual({ phase: "Bound" });
    expect(PersistentVolumeClaim.withDefaults(claim, { stage: "stored" }).status).not.toHaveProperty("phase", "Bound");
  });

  it("writes the nulls that the server writes, and only at a stage", () => {
    expect(Pod.withDefaults({ metadata } as never, { stage: "decoded" }).spec?.containers).toBeNull();
    expect(Pod.withDefaults({ metadata } as never).spec).not.toHaveProperty("containers");
  });

  it("carries over what the replaced object was allocated, and its status", () => {
    const spec = { ports: [{ port: 80 }] };
    const status = { loadBalancer: { ingress: [{ hostname: "a.example.com" }] } };
    const before = { metadata: { ...metadata, uid: "1" }, spec: { ...spec, clusterIP: "10.96.0.9" }, status };
    const stored = Service.withDefaults({ metadata, spec }, { stage: "stored", before });
    expect(stored).toMatchObject({ spec: { clusterIP: "10.96.0.9" }, status });
  });

  it("drops unknown fields only when asked to", () => {
    const input = { metadata, colour: "red" } as never;
    expect(Service.withDefaults(input, { dropUnknown: true })).not.toHaveProperty("colour");
    expect(() => Service.withDefaults(input)).toThrow('no field "colour"');
  });
});
