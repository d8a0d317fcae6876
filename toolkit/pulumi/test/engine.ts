import * as pulumi from "@pulumi/pulumi";
import { MockMonitor } from "@pulumi/pulumi/runtime/mocks.js";
import { vi } from "vitest";

/** Starts a program under Pulumi's mocks. Gives the requests that it makes, whole, which the mocks alone do not see. */
export async function startEngine({ preview = false } = {}) {
  vi.restoreAllMocks();
  const requests = [];
  for (const method of ["registerResource", "readResource"]) {
    const original = MockMonitor.prototype[method];
    vi.spyOn(MockMonitor.prototype, method).mockImplementation(function (request, callback) {
      // Where the constructor was called from differs between any two programs.
      const { sourceposition: _position, stacktrace: _trace, ...fields } = request.toObject();
      const inputs = (method === "readResource" ? request.getProperties() : request.getObject()).toJavaScript();
      if (fields.type !== "pulumi:pulumi:Stack") requests.push({ method, ...fields, inputs });
      return original.call(this, request, callback);
    });
  }
  const mocks = {
    newResource: ({ name, inputs, id }) => ({ id: id || (preview ? undefined : `${name}-id`), state: inputs }),
    call: () => ({}),
  };
  await pulumi.runtime.setMocks(mocks, "shop", "test", preview);
  return requests;
}

export const settled = (resource) => resource.urn.promise();

/** What a preview has in place of another resource's output. */
export const unknown = () =>
  new pulumi.Output(
    [],
    Promise.resolve(undefined),
    Promise.resolve(false),
    Promise.resolve(false),
    Promise.resolve([]),
  );
