import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { run } from "../../src/run.js";

/** Runs a module in an empty page, and gives what it leaves in the body. The page forbids `eval`. */
export async function runInChromium(script: string, folder: string): Promise<string | undefined> {
  const server = createServer(({ url }, response) => {
    const isScript = url === "/main.js";
    response.setHeader("content-type", `text/${isScript ? "javascript" : "html"}; charset=utf-8`);
    response.setHeader("content-security-policy", "default-src 'self'");
    response.end(isScript ? script : '<!doctype html><script type="module" src="/main.js"></script><body></body>');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const flags = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    `--user-data-dir=${join(folder, "chromium-profile")}`,
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  try {
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const page = await run("chromium", [...flags, "--dump-dom", url], { cwd: folder });
    return /<body>(.*)<\/body>/s.exec(page)?.[1];
  } finally {
    server.close();
  }
}
