apiVersion: v1
kind: Pod
metadata: { name: locked-down }
spec:
  os: { name: linux }
  securityContext:
    runAsUser: 1000
    runAsGroup: 1000
    runAsNonRoot: true
    fsGroup: 2000
    fsGroupChangePolicy: OnRootMismatch
    supplementalGroups: [3000, 3001]
    supplementalGroupsPolicy: Strict
    seLinuxOptions: { user: system_u, role: system_r, type: container_t, level: "s0:c1,c2" }
    seccompProfile: { type: RuntimeDefault }
    appArmorProfile: { type: RuntimeDefault }
    sysctls:
      - { name: net.ipv4.tcp_syncookies, value: "1" }
      - { name: kernel/shm_rmid_forced, value: "0" }
  containers:
    - name: shop
      image: example.com/shop:1
      securityContext:
        runAsUser: 1001
        runAsGroup: 1001
        privileged: false
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        procMount: Default
        capabilities: { add: [NET_BIND_SERVICE], drop: [ALL] }
        seLinuxOptions: { level: "s0:c3" }
        seccompProfile: { type: Localhost, localhostProfile: profiles/shop.json }
        appArmorProfile: { type: Localhost, localhostProfile: shop }
---
apiVersion: v1
kind: Pod
metadata: { name: user-namespace }
spec:
  hostUsers: false
  securityContext: { seLinuxChangePolicy: Recursive }
  containers:
    - name: builder
      image: example.com/builder:1
      securityContext:
        { procMount: Unmasked, capabilities: { add: [CAP_SYS_ADMIN] }, seccompProfile: { type: Unconfined } }
---
apiVersion: v1
kind: Pod
metadata:
  name: annotated
  annotations:
    container.apparmor.security.beta.kubernetes.io/shop: localhost/shop
    container.seccomp.security.alpha.kubernetes.io/shop: localhost/profiles/shop.json
    seccomp.security.alpha.kubernetes.io/pod: runtime/default
    controller.kubernetes.io/pod-deletion-cost: "-5"
    scheduler.alpha.kubernetes.io/tolerations: '[{"key":"spot","operator":"Exists"}]'
spec:
  securityContext: { seccompProfile: { type: RuntimeDefault } }
  containers: [{ name: shop, image: "example.com/shop:1" }]
---
apiVersion: v1
kind: Pod
metadata: { name: mirror, annotations: { kubernetes.io/config.mirror: 5f2a } }
spec:
  nodeName: worker-1
  containers: [{ name: shop, image: "example.com/shop:1" }]
---
apiVersion: v1
kind: Pod
metadata: { name: windows }
spec:
  os: { name: windows }
  securityContext:
    runAsNonRoot: true
    windowsOptions:
      { gmsaCredentialSpecName: shop-account, gmsaCredentialSpec: '{"CmsPlugins":[]}', runAsUserName: 'SHOP\till' }
  containers:
    - name: till
      image: example.com/till:windows
      securityContext: { windowsOptions: { runAsUserName: ContainerUser, hostProcess: false } }
      volumeMounts: [{ name: scratch, mountPath: 'C:\scratch' }]
  volumes: [{ name: scratch, emptyDir: {} }]
---
apiVersion: v1
kind: Pod
metadata: { name: windows-host-process }
spec:
  os: { name: windows }
  hostNetwork: true
  securityContext: { windowsOptions: { hostProcess: true, runAsUserName: 'NT AUTHORITY\SYSTEM' } }
  initContainers: [{ name: setup, image: "example.com/setup:windows" }]
  containers:
    - { name: agent, image: "example.com/agent:windows", securityContext: { windowsOptions: { hostProcess: true } } }
---
apiVersion: v1
kind: Pod
metadata: { name: host-namespaces }
spec:
  hostPID: true
  hostIPC: true
  hostNetwork: true
  securityContext: { sysctls: [{ name: vm.max_map_count, value: "262144" }] }
  containers:
    - name: agent
      image: example.com/agent
      ports: [{ containerPort: 9100, hostIP: 192.0.2.1 }, { containerPort: 9100, protocol: UDP }]
      securityContext: { privileged: true }
      volumeMounts:
        - { name: host, mountPath: /host, mountPropagation: Bidirectional }
        - { name: host, mountPath: /etc/host, readOnly: true, recursiveReadOnly: IfPossible }
  volumes: [{ name: host, hostPath: { path: / } }]
