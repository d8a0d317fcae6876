import * as pulumi from "@pulumi/pulumi";
import { expect, it } from "vitest";

it("registers the Pulumi program's resources", { timeout: 120_000 }, async () => {
  const registered = new Map();
  await pulumi.runtime.setMocks({
    newResource({ type, name, inputs }) {
      registered.set(type, inputs);
      return { id: name, state: { ...inputs, metadata: { ...inputs.metadata, name: `${name}-1a2b` } } };
    },
    call: () => ({}),
  });
  const { serviceName } = await import("../pulumi/index.js");
  expect(await serviceName.promise()).toBe("storefront-1a2b");
  await expect
    .poll(() => registered.get("kubernetes:apps/v1:Deployment")?.metadata)
    .toEqual({ namespace: "shop-1a2b" });
});
