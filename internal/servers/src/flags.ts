/** Files that the server reads and writes, relative to its folder. */
export const files = {
  signingKey: "service-account.key",
  tokens: "tokens.csv",
  certificate: "certs/apiserver.crt",
  kubeconfig: "kubeconfig",
} as const;

export function etcdFlags(clientUrl: string, peerUrl: string): string[] {
  return [
    "--data-dir=etcd",
    `--listen-client-urls=${clientUrl}`,
    `--advertise-client-urls=${clientUrl}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
  ];
}

export function apiServerFlags(version: string, port: number, etcdUrl: string): string[] {
  // These judge an object by what else the cluster holds. PodSecurity first appears in 1.22.
  const statefulPlugins = ["ServiceAccount", "Priority", "RuntimeClass"];
  if (Number(version.split(".")[1]) >= 22) statefulPlugins.push("PodSecurity");
  return [
    "--bind-address=127.0.0.1",
    "--advertise-address=127.0.0.1",
    `--secure-port=${port}`,
    // The reconciler refuses to publish a loopback address.
    "--endpoint-reconciler-type=none",
    `--etcd-servers=${etcdUrl}`,
    "--cert-dir=certs",
    `--token-auth-file=${files.tokens}`,
    "--authorization-mode=RBAC",
    "--service-account-issuer=https://localhost",
    `--service-account-key-file=${files.signingKey}`,
    `--service-account-signing-key-file=${files.signingKey}`,
    "--service-cluster-ip-range=10.96.0.0/16",
    "--runtime-config=api/all=true",
    "--allow-privileged",
    `--disable-admission-plugins=${statefulPlugins.join(",")}`,
  ];
}

export function gateFlags(gates: Readonly<Record<string, boolean | undefined>>): string[] {
  const settings = Object.entries(gates).flatMap(([name, isOn]) => (isOn === undefined ? [] : `${name}=${isOn}`));
  return settings.length > 0 ? [`--feature-gates=${settings.join(",")}`] : [];
}

export function controllerManagerFlags(controllers: readonly string[]): string[] {
  return [
    `--kubeconfig=${files.kubeconfig}`,
    "--secure-port=0",
    "--leader-elect=false",
    `--service-account-private-key-file=${files.signingKey}`,
    `--root-ca-file=${files.certificate}`,
    `--controllers=${controllers.join(",")}`,
  ];
}
