import { connect } from "@kubewright/client";
import { controller } from "@kubewright/controller";
import { Site } from "./site.js";
import { siteController } from "./site-controller.js";

const stop = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());

const cluster = await connect({ fieldManager: "site-operator" });
await controller(cluster, Site, siteController).run({
  signal: stop.signal,
  leaderElection: { name: "site-operator" },
  health: { host: process.env.POD_IP ?? "127.0.0.1", port: Number(process.env.HEALTH_PORT ?? 8081) },
});
