import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { inspect } from "node:util";
import { describe, expect, it, vi } from "vitest";
import { findConnection } from "../src/config/find-connection.js";
import { proxyFromEnvironment } from "../src/http/proxy.js";
import { connect, isConfigError } from "../src/index.js";
import { failure } from "./support/cluster.js";
import { base64, folderWith, kubeconfigOf } from "./support/files.js";

const local = (port: number) => ({ server: `https://127.0.0.1:${port}` });
const TOKEN = "s3cret-t0ken";

describe("finding a kubeconfig", () => {
  it("merges a KUBECONFIG list: the first file to set a name wins, and missing files are passed over", async () => {
    const folder = folderWith({
      empty: "",
      "a/config": { users: [{ name: "one", user: { tokenFile: "token" } }], clusters: null },
      "b/config": kubeconfigOf(
        { ...local(1), "certificate-authority": "../pki/ca" },
        { token: "loses" },
        "one",
        "shop",
      ),
      "c/config": kubeconfigOf(local(2), {}, "two"),
      "pki/ca": "PEM",
    });
    const files = ["missing", "empty", "a/config", "b/config", "c/config"].map((name) => join(folder, name));
    vi.stubEnv("KUBECONFIG", ["", ...files].join(delimiter));

    const connection = await findConnection({});
    expect(connection).toMatchObject({ context: "one", namespace: "shop", certificateAuthority: Buffer.from("PEM") });
    expect(connection.user).toMatchObject({ token: undefined, tokenFile: join(folder, "a/token") });
    expect(await connect({ context: "two" })).toMatchObject({ server: "https://127.0.0.1:2", namespace: "default" });
  });

  it("reads a named file alone, then KUBECONFIG, then the home folder's", async () => {
    const folder = folderWith({
      ".kube/config": kubeconfigOf(local(1), {}),
      listed: kubeconfigOf(local(2), {}),
      named: kubeconfigOf(local(3), {}),
    });
    vi.stubEnv("HOME", folder).stubEnv("USERPROFILE", folder);
    expect((await connect()).server).toBe("https://127.0.0.1:1");
    vi.stubEnv("KUBECONFIG", join(folder, "listed"));
    expect((await connect()).server).toBe("https://127.0.0.1:2");
    expect((await connect({ kubeconfig: join(folder, "named") })).server).toBe("https://127.0.0.1:3");
    await expect(connect({ kubeconfig: join(folder, "typo") })).rejects.toThrow("does not exist");
    await expect(connect({ kubeconfig: "" })).rejects.toThrow("The kubeconfig is empty");
    await expect(connect({ context: "" })).rejects.toThrow("The context is empty");
  });

  it("reads UTF-16, as PowerShell writes it", async () => {
    const kubeconfig = join(folderWith({}), "config");
    writeFileSync(kubeconfig, `\ufeff${JSON.stringify(kubeconfigOf(local(1), {}))}`, "utf16le");
    expect((await connect({ kubeconfig })).server).toBe("https://127.0.0.1:1");
  });

  it("has no credential for a context whose user is not defined", async () => {
    const folder = folderWith({ config: { ...kubeconfigOf(local(1), {}), users: [] } });
    expect((await findConnection({ kubeconfig: join(folder, "config") })).user).toEqual({});
  });

  it("takes a Pod's namespace for a context that names none", async () => {
    const folder = folderWith({
      token: "t",
      namespace: "own\n",
      bare: kubeconfigOf(local(1), {}),
      named: kubeconfigOf(local(1), {}, "a", "shop"),
    });
    const namespaceIn = async (file: string) =>
      (await connect({ kubeconfig: join(folder, file), serviceAccountDirectory: folder })).namespace;
    expect(await namespaceIn("bare")).toBe("default");
    vi.stubEnv("KUBERNETES_SERVICE_HOST", "127.0.0.1").stubEnv("KUBERNETES_SERVICE_PORT", "1");
    expect([await namespaceIn("bare"), await namespaceIn("named")]).toEqual(["own", "shop"]);
  });

  it.each([
    ["Give only one", { server: "https://127.0.0.1:1", kubeconfigText: "{}" }],
    ["needs the server option", { token: TOKEN }],
    ["only to an https server", { server: "http://127.0.0.1:1", token: TOKEN }],
    ["The token is empty", { server: "https://127.0.0.1:1", token: "" }],
    ["impersonate is empty", { server: "https://127.0.0.1:1", impersonate: { user: "" } }],
    ["text cannot be read at line 1", { kubeconfigText: `token: ${TOKEN}: [` }],
  ])("says %s of its options", async (words, options) => {
    const error = await failure(connect(options), isConfigError);
    expect(error.message).toContain(words);
    expect(inspect(error)).not.toContain(TOKEN);
  });

  it("guesses no server", async () => {
    await expect(connect()).rejects.toThrow(/No cluster is configured: no context in .*config, and this is not a Pod/);
  });

  it("keeps a server's path, and drops a password from its URL", async () => {
    const folder = folderWith({
      config: kubeconfigOf({ server: `https://me:${TOKEN}@127.0.0.1:1/clusters/c-1/` }, { token: TOKEN }),
    });
    const cluster = await connect({ kubeconfig: join(folder, "config") });
    expect(cluster.server).toBe("https://127.0.0.1:1/clusters/c-1");
    expect(inspect(cluster, { depth: 9, showHidden: true }) + JSON.stringify(cluster)).not.toContain(TOKEN);
  });

  it.each([
    ["cannot be read at line 3", `users:\n- name: a\n  user: {token: ${TOKEN}: [}`],
    ["malformed at users.0.user.token", kubeconfigOf(local(1), { token: [TOKEN] })],
    ['no context named "gone". It has "test"', { ...kubeconfigOf(local(1), {}), "current-context": "gone" }],
    ["no current-context", { ...kubeconfigOf(local(1), {}), "current-context": "" }],
    ["needs an http or https URL", kubeconfigOf({}, {})],
    [
      "Remove one",
      kubeconfigOf({ ...local(1), "certificate-authority-data": "eA==", "insecure-skip-tls-verify": true }, {}),
    ],
    ["given as content", kubeconfigOf({ ...local(1), "certificate-authority": base64(`-----BEGIN ${TOKEN}`) }, {})],
    ["no client-key", kubeconfigOf(local(1), { "client-certificate-data": "eA==" })],
    [
      "Use an exec plugin",
      kubeconfigOf(local(1), { "auth-provider": { name: "oidc", config: { "id-token": TOKEN } } }),
    ],
    ['need "as" too', kubeconfigOf(local(1), { "as-groups": ["admins"] })],
    ["needs the apiVersion", kubeconfigOf(local(1), { exec: { command: "login" } })],
    ["The proxy must be", kubeconfigOf({ ...local(1), "proxy-url": `ftp://me:${TOKEN}@127.0.0.1` }, {})],
  ])("says %s, and quotes no credential", async (words, config) => {
    const error = await failure(connect({ kubeconfig: join(folderWith({ config }), "config") }), isConfigError);
    expect(error.message).toContain(words);
    expect(inspect(error)).not.toContain(TOKEN);
  });
});

describe("proxy variables", () => {
  it.each([
    ["https://api.example.com", "", true],
    ["https://api.example.com", "*", false],
    ["https://api.example.com", "other.example, EXAMPLE.com", false],
    ["https://example.com", ".example.com", true],
    ["https://badexample.com", "example.com", true],
    ["https://api.example.com:6443", "api.example.com:443", true],
    ["https://api.example.com", "*.example.com:443", false],
    ["https://192.0.2.7", "192.0.2.0/24", false],
    ["https://192.0.2.7", "192.0.2.8,192.0.2.0/99,2.7", true],
    ["https://[2001:db8::1]", "2001:db8::/32", false],
    ["https://127.0.0.1:6443", "", false],
    ["https://localhost", "", false],
  ])("%s with NO_PROXY=%s is proxied: %s", (server, no_proxy, isProxied) => {
    const proxy = proxyFromEnvironment(new URL(server), { HTTPS_PROXY: "proxy.example:3128", no_proxy });
    expect(proxy).toBe(isProxied ? "http://proxy.example:3128" : undefined);
  });
});
