/** Files that the server reads and writes, relative to its folder. */
export const files = {
  signingKey: "service-account.key",
  tokens: "tokens.csv",
  certificate: "certs/apiserver.crt",
  kubeconfig: "kubeconfig",
  auditPolicy: "audit-policy.json",
  auditLog: "audit.log",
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

export function apiServerFlags(port: number, etcdUrl: string): string[] {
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
  ];
}

/** Switches off the plugins that judge an object by what else the cluster holds. PodSecurity first appears in 1.22. */
export function statelessAdmissionFlags(version: string): string[] {
  const plugins = ["ServiceAccount", "Priority", "RuntimeClass"];
  if (Number(version.split(".")[1]) >= 22) plugins.push("PodSecurity");
  return [`--disable-admission-plugins=${plugins.join(",")}`];
}

/** The size is in megabytes, and so large that the log stays one file. */
export const auditFlags: readonly string[] = [
  `--audit-policy-file=${files.auditPolicy}`,
  `--audit-log-path=${files.auditLog}`,
  "--audit-log-maxsize=100000",
];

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
