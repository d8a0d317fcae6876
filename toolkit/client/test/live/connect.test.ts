import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import http from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import { ConfigMap } from "@kubewright/core-v1";
import { canRunLive, kubernetesPrograms, program } from "@kubewright/servers";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import {
  connect,
  isClusterError,
  isConfigError,
  isConnectionError,
  isForbidden,
  isUnauthorized,
} from "../../src/index.js";
import { accountToken, collect, connectTo, failure, suiteServer, whoAmI } from "../support/cluster.js";
import { base64, folderWith } from "../support/files.js";
import { connectProxy, gateway, listen, socksProxy, tcpProxy } from "../support/proxies.js";

describe.runIf(await canRunLive(kubernetesPrograms(), program("openssl")))("connecting", () => {
  let pki: string;
  const pem = (name: string) => readFileSync(join(pki, name), "utf8");
  beforeAll(async () => {
    pki = mkdtempSync(join(tmpdir(), "kubewright-pki-"));
    const path = await program("openssl");
    const openssl = (args: string) => execFileSync(path, args.split(" "), { cwd: pki, stdio: "pipe" });
    openssl("req -x509 -newkey rsa:2048 -nodes -keyout ca.key -out ca.crt -subj /CN=clients");
    for (const name of ["first", "second"]) {
      openssl(`req -newkey rsa:2048 -nodes -keyout ${name}.key -out ${name}.csr -subj /CN=${name}/O=testers`);
      openssl(`x509 -req -in ${name}.csr -CA ca.crt -CAkey ca.key -CAcreateserial -out ${name}.crt`);
    }
  });
  afterAll(() => rmSync(pki, { recursive: true }));
  const server = suiteServer(() => ({ extraFlags: [`--client-ca-file=${join(pki, "ca.crt")}`] }));
  const nameOf = async (access: Parameters<typeof connectTo>[1]) =>
    (await whoAmI(await connectTo(server, access))).username;

  describe("credentials", () => {
    it("sends a token, or the one in a file beside the kubeconfig", async () => {
      expect(await nameOf({})).toBe("admin");
      expect(await nameOf({ user: { token: "loses", tokenFile: "t" }, files: { t: `${server.token}\n` } })).toBe(
        "admin",
      );
    });

    it("shows a client certificate, from data or from files", async () => {
      const data = { "client-certificate-data": base64(pem("first.crt")), "client-key-data": base64(pem("first.key")) };
      expect(await nameOf({ user: data })).toBe("first");
      const files = { "pki/c": pem("second.crt"), "pki/k": pem("second.key") };
      expect(await nameOf({ user: { "client-certificate": "pki/c", "client-key": "pki/k" }, files })).toBe("second");
      const mismatched = { ...data, "client-key-data": base64(pem("second.key")) };
      await expect(nameOf({ user: mismatched })).rejects.toThrow("not a usable PEM pair");
    });

    it("impersonates a user with groups, a uid and extras", async () => {
      const as = {
        as: "zoë",
        "as-uid": "7",
        "as-groups": ["a", "b,c"],
        "as-user-extra": { "example.com/team": ["x", "y"] },
      };
      expect(await whoAmI(await connectTo(server, { user: { token: server.token, ...as } }))).toEqual({
        username: "zoë",
        uid: "7",
        groups: ["a", "b,c", "system:authenticated"],
        extra: { "example.com/team": ["x", "y"] },
      });
    });

    it("connects from kubeconfig text, or from a server and a token, as itself or as another", async () => {
      const direct = { server: server.url, token: server.token, certificateAuthority: server.ca };
      expect((await whoAmI(await connect(direct))).username).toBe("admin");
      const impersonate = { user: "ada", groups: ["ops"] };
      const kubeconfigText = readFileSync(server.kubeconfig, "utf8");
      expect(await whoAmI(await connect({ kubeconfigText, impersonate }))).toEqual({
        username: "ada",
        groups: ["ops", "system:authenticated"],
      });
    });

    it.each(["SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS"])("trusts an authority in %s", async (variable) => {
      const access = { cluster: { "certificate-authority-data": undefined } };
      await failure(nameOf(access), isConnectionError);
      vi.stubEnv(variable, join(folderWith({ "ca.crt": server.ca }), "ca.crt"));
      expect(await nameOf(access)).toBe("admin");
    });

    it("reports a bad token and an RBAC refusal, each as its own error", async () => {
      const stranger = await connectTo(server, { user: { token: "not-a-real-token" } });
      expect(inspect(await failure(stranger.get(ConfigMap, "a"), isUnauthorized))).not.toContain("not-a-real-token");
      const powerless = await connectTo(server, { user: { token: await accountToken(server, "powerless") } });
      const error = await failure(collect(powerless.list(ConfigMap)), isForbidden);
      expect(error.status).toMatchObject({ code: 403, reason: "Forbidden", details: { kind: "configmaps" } });
      await failure(powerless.watch(ConfigMap).next(), isForbidden);
    });

    it("connects as a Pod, and follows its token's rotation by age and on a refusal", async () => {
      const folder = folderWith({ token: await accountToken(server, "one"), "ca.crt": server.ca, namespace: "shop\n" });
      vi.stubEnv("KUBERNETES_SERVICE_HOST", "127.0.0.1").stubEnv("KUBERNETES_SERVICE_PORT", new URL(server.url).port);
      const cluster = await connect({ serviceAccountDirectory: folder });
      const account = async () => (await whoAmI(cluster)).username.split(":").at(-1);
      expect([cluster.namespace, await account()]).toEqual(["shop", "one"]);

      writeFileSync(join(folder, "token"), await accountToken(server, "two"));
      expect(await account()).toBe("one");
      vi.setSystemTime(Date.now() + 61_000);
      expect(await account()).toBe("two");

      writeFileSync(join(folder, "token"), "revoked");
      vi.setSystemTime(Date.now() + 61_000);
      await failure(account(), isUnauthorized);
      writeFileSync(join(folder, "token"), await accountToken(server, "three"));
      expect(await account()).toBe("three");
    });
  });

  describe("exec plugins", () => {
    const apiVersion = "client.authentication.k8s.io/v1";
    const node = (script: string, more = {}) => ({
      exec: { apiVersion, command: process.execPath, args: ["-e", script], ...more },
    });

    /** A plugin that gives these statuses in turn, and notes what it was told. */
    function plugin(...statuses: object[]) {
      const log = join(folderWith({ log: "" }), "log");
      const script = `
        const { LOG, KUBERNETES_EXEC_INFO } = process.env;
        const turn = fs.readFileSync(LOG, "utf8").split("\\n").length - 1;
        fs.appendFileSync(LOG, KUBERNETES_EXEC_INFO + "\\n");
        console.log(JSON.stringify({ apiVersion: "${apiVersion}", kind: "ExecCredential", status: ${JSON.stringify(statuses)}[turn] }));`;
      const user = node(script, {
        env: [{ name: "LOG", value: log }],
        provideClusterInfo: true,
        interactiveMode: "Never",
      });
      return {
        user,
        runs: () =>
          readFileSync(log, "utf8")
            .split("\n")
            .filter(Boolean)
            .map((line) => JSON.parse(line)),
      };
    }

    it("reads an answer in YAML", async () => {
      const answer = `apiVersion: ${apiVersion}\nkind: ExecCredential\nstatus:\n  token: "${server.token}"`;
      expect(await nameOf({ user: node(`console.log(${JSON.stringify(answer)})`) })).toBe("admin");
    });

    it("runs one once for many calls, and tells it about the cluster", async () => {
      const { user, runs } = plugin({ token: server.token });
      const extensions = [{ name: "client.authentication.k8s.io/exec", extension: { audience: "test" } }];
      const cluster = await connectTo(server, { user, cluster: { extensions } });
      await Promise.all(Array.from({ length: 8 }, () => collect(cluster.list(ConfigMap))));
      expect((await whoAmI(cluster)).username).toBe("admin");
      const told = {
        server: server.url,
        "certificate-authority-data": base64(server.ca),
        config: { audience: "test" },
      };
      expect(runs()).toEqual([{ apiVersion, kind: "ExecCredential", spec: { interactive: false, cluster: told } }]);
    });

    it("runs it again when its certificate expires, and leaves the old identity's connections", async () => {
      const expirationTimestamp = new Date(Date.now() + 600_000).toISOString();
      const identity = (name: string) => ({
        clientCertificateData: pem(`${name}.crt`),
        clientKeyData: pem(`${name}.key`),
      });
      const cluster = await connectTo(
        server,
        plugin({ ...identity("first"), expirationTimestamp }, identity("second")),
      );
      expect((await whoAmI(cluster)).username).toBe("first");
      vi.setSystemTime(Date.now() + 601_000);
      expect((await whoAmI(cluster)).username).toBe("second");
    });

    it("runs it again when its token is refused", async () => {
      expect(await nameOf(plugin({ token: "revoked" }, { token: server.token }))).toBe("admin");
    });

    it("runs a path relative to the kubeconfig", async () => {
      const error = await failure(
        nameOf({ user: { exec: { apiVersion, command: "./bin/login", installHint: "Install it." } } }),
        isConfigError,
      );
      expect(error.message).toMatch(/kubewright-client-\w+.bin.login was not found.\nInstall it.$/);
    });

    it.each([
      ["exited with status 3", "console.log('s3cret'); process.exit(3)"],
      ["did not print an ExecCredential", "console.log('s3cret')"],
      ["did not answer in", `console.log('{"apiVersion": "v0", "status": {"token": "s3cret"}}')`],
      [
        "holds characters that HTTP cannot carry",
        `console.log(JSON.stringify({ apiVersion: "${apiVersion}", status: { token: "s3cret\\nx" } }))`,
      ],
    ])('reports "%s", without its output', async (words, script) => {
      const error = await failure(nameOf({ user: node(script) }), isConfigError);
      expect(error.message).toContain(words);
      expect(inspect(error)).not.toContain("s3cret");
    });

    it("ends one that nobody waits for", async () => {
      const file = join(folderWith({}), "pid");
      const script = `fs.writeFileSync(${JSON.stringify(file)}, String(process.pid)); setTimeout(() => {}, 100000)`;
      const abort = new AbortController();
      const call = (await connectTo(server, { user: node(script) })).get(ConfigMap, "a", { signal: abort.signal });
      await expect.poll(() => readFileSync(file, "utf8"), { timeout: 30_000 }).toMatch(/\d/);
      abort.abort(new Error("enough"));
      await expect(call).rejects.toThrow("enough");
      await vi.waitFor(
        () => expect(() => process.kill(Number(readFileSync(file, "utf8")), 0)).toThrow("ESRCH"),
        30_000,
      );
    });
  });

  describe("TLS", () => {
    it("refuses a server that the authority did not sign, whatever the environment says", async () => {
      vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");
      for (const authority of [base64(pem("ca.crt")), undefined]) {
        const error = await failure(
          nameOf({ cluster: { "certificate-authority-data": authority } }),
          isConnectionError,
        );
        expect(error.code).toBe("SELF_SIGNED_CERT_IN_CHAIN");
      }
      expect(
        await nameOf({ cluster: { "certificate-authority-data": undefined, "insecure-skip-tls-verify": true } }),
      ).toBe("admin");
    });

    it("checks the certificate against tls-server-name", async () => {
      expect(await nameOf({ cluster: { "tls-server-name": "kubernetes.default" } })).toBe("admin");
      const error = await failure(nameOf({ cluster: { "tls-server-name": "other.example" } }), isConnectionError);
      expect(error.code).toBe("ERR_TLS_CERT_ALTNAME_INVALID");
    });

    it("reuses one connection", async () => {
      const proxy = await tcpProxy(server);
      const cluster = await connectTo(server, { cluster: { server: proxy.url } });
      for (let call = 0; call < 10; call++)
        await Promise.all([await cluster.delete(ConfigMap, "a"), await whoAmI(cluster)]);
      expect(proxy.connections()).toBe(1);
    });
  });

  describe("proxies", () => {
    it("tunnels through an HTTP proxy, which sees its own password and not the token", async () => {
      const { port, tunnels } = await connectProxy(server);
      const cluster = await connectTo(server, { cluster: { "proxy-url": `http://me:pass@127.0.0.1:${port}` } });
      await whoAmI(cluster);
      await whoAmI(cluster);
      expect(tunnels).toMatchObject([
        { to: new URL(server.url).host, headers: { "proxy-authorization": `Basic ${base64("me:pass")}` } },
      ]);
      expect(inspect(tunnels)).not.toContain(server.token);
    });

    it("goes through a SOCKS proxy, which resolves the name", async () => {
      const { port, hosts } = await socksProxy(server);
      const cluster = { server: server.url.replace("127.0.0.1", "localhost"), "tls-server-name": "kubernetes" };
      expect(await nameOf({ cluster: { ...cluster, "proxy-url": `socks5://127.0.0.1:${port}` } })).toBe("admin");
      expect(hosts).toEqual(["localhost"]);
    });

    it.each([
      ["an HTTP", connectProxy, "http"],
      ["a SOCKS", socksProxy, "socks5"],
    ])("still verifies the server through %s proxy", async (_name, start, scheme) => {
      const cluster = {
        "proxy-url": `${scheme}://127.0.0.1:${(await start(server)).port}`,
        "tls-server-name": "other.example",
      };
      expect((await failure(nameOf({ cluster }), isConnectionError)).code).toBe("ERR_TLS_CERT_ALTNAME_INVALID");
    });
  });

  describe("keeping the credential", () => {
    /** A plain HTTP server that notes the headers it gets, and redirects. */
    async function bystander() {
      const seen: http.IncomingHttpHeaders[] = [];
      const { port } = await listen(
        http.createServer(({ headers }, response) => {
          seen.push(headers);
          response.writeHead(307, { location: "/again" }).end();
        }),
      );
      return { url: `http://127.0.0.1:${port}`, seen };
    }

    it("follows no redirect", async () => {
      const { url, seen } = await bystander();
      const front = await gateway(server, (_request, response) =>
        Boolean(response.writeHead(307, { location: url }).end()),
      );
      await expect((await connectTo(server, front)).get(ConfigMap, "a")).rejects.toThrow("redirects are not followed");
      expect(seen).toEqual([]);
    });

    it.each([undefined, fetch])(
      "sends none over plain HTTP, and follows no redirect there (fetch: %o)",
      async (fetch) => {
        const { url, seen } = await bystander();
        const cluster = await connectTo(server, { cluster: { server: url }, fetch });
        await expect(cluster.get(ConfigMap, "a")).rejects.toThrow("redirects are not followed");
        expect(seen.map(({ authorization }) => authorization)).toEqual([undefined]);
      },
    );

    it("hides it when a gateway or a custom fetch quotes it", async () => {
      const front = await gateway(server, ({ headers }, response) =>
        Boolean(response.writeHead(400).end(`bad ${headers.authorization}`)),
      );
      const careless = (_url: string, init: object) =>
        Promise.reject(Object.assign(new Error(JSON.stringify(init)), { init }));
      for (const access of [front, { fetch: careless }]) {
        const error = await failure((await connectTo(server, access)).get(ConfigMap, "a"), isClusterError);
        expect(error.message).toContain("Bearer (hidden)");
        expect(inspect(error, { depth: 9 })).not.toContain(server.token);
      }
    });
  });

  it("sends everything through a custom fetch", async () => {
    const urls: string[] = [];
    const cluster = await connectTo(server, {
      async fetch(url, { method, body, headers }) {
        urls.push(new URL(url).pathname);
        const reply = await server.request(method, url.slice(server.url.length), body, {
          authorization: "",
          ...headers,
        });
        return Response.json(reply.body, { status: reply.status });
      },
    });
    expect((await cluster.apply(ConfigMap.create({ metadata: { name: "fetched" } }))).metadata.uid).toBeTruthy();
    expect(urls).toEqual(["/version", "/api/v1/namespaces/default/configmaps/fetched"]);
  });
});
