apiVersion: v1
kind: Pod
metadata: { name: smallest }
spec:
  containers: [{ name: shop, image: "example.com/shop:1" }]
---
apiVersion: v1
kind: Pod
metadata: { name: command-and-environment, labels: { app: shop } }
spec:
  restartPolicy: OnFailure
  activeDeadlineSeconds: 600
  terminationGracePeriodSeconds: 45
  serviceAccountName: shop
  automountServiceAccountToken: false
  enableServiceLinks: false
  imagePullSecrets: [{ name: pull }]
  containers:
    - name: shop
      image: example.com/shop:latest
      imagePullPolicy: IfNotPresent
      command: [/bin/shop]
      args: [--mode, $(MODE)]
      workingDir: /srv
      stdin: true
      stdinOnce: true
      tty: true
      terminationMessagePath: /tmp/last-words
      terminationMessagePolicy: FallbackToLogsOnError
      envFrom:
        - { prefix: SHOP_, configMapRef: { name: settings, optional: true } }
        - { secretRef: { name: keys } }
      env:
        - { name: MODE, value: live }
        - { name: POD, valueFrom: { fieldRef: { apiVersion: v1, fieldPath: metadata.name } } }
        - { name: APP, valueFrom: { fieldRef: { fieldPath: "metadata.labels['app']" } } }
        - { name: ADDRESSES, valueFrom: { fieldRef: { fieldPath: status.podIPs } } }
        - { name: CORES, valueFrom: { resourceFieldRef: { containerName: shop, resource: limits.cpu, divisor: 1m } } }
        - { name: HEAP, valueFrom: { resourceFieldRef: { resource: requests.memory, divisor: 1Mi } } }
        - { name: THEME, valueFrom: { configMapKeyRef: { name: settings, key: theme.name, optional: true } } }
        - { name: API_KEY, valueFrom: { secretKeyRef: { name: keys, key: api-key } } }
---
apiVersion: v1
kind: Pod
metadata: { name: probes-and-hooks }
spec:
  readinessGates: [{ conditionType: example.com/registered }]
  containers:
    - name: web
      image: example.com/web:2
      ports:
        - { name: http, containerPort: 8080, hostPort: 80, hostIP: 192.0.2.4 }
        - { name: stats, containerPort: 8125, hostPort: 8125, protocol: UDP }
        - { containerPort: 3868, protocol: SCTP }
      startupProbe:
        { tcpSocket: { port: http, host: localhost }, failureThreshold: 30, terminationGracePeriodSeconds: 5 }
      livenessProbe:
        httpGet:
          { path: /live, port: 8080, scheme: HTTPS, host: localhost, httpHeaders: [{ name: X-Probe, value: live }] }
        initialDelaySeconds: 3
        timeoutSeconds: 2
        periodSeconds: 15
        successThreshold: 1
      readinessProbe: { exec: { command: [test, -f, /tmp/ready] }, successThreshold: 2 }
      lifecycle:
        postStart: { exec: { command: [/bin/warm] } }
        preStop: { sleep: { seconds: 10 } }
    - name: api
      image: example.com/api
      ports: [{ name: grpc, containerPort: 9090 }]
      livenessProbe: { grpc: { port: 9090, service: health } }
      readinessProbe: { httpGet: { port: grpc } }
      lifecycle:
        postStart: { tcpSocket: { port: 9090 } }
        preStop: { httpGet: { path: /drain, port: 9091 } }
---
apiVersion: v1
kind: Pod
metadata: { name: sidecars-and-resources }
spec:
  resourceClaims:
    - { name: shared-card, resourceClaimName: card }
    - { name: own-card, resourceClaimTemplateName: card-template }
  initContainers:
    - name: migrate
      image: example.com/migrate:1
      resources: { limits: { cpu: 1, memory: 256Mi } }
    - name: proxy
      image: example.com/proxy:1
      restartPolicy: Always
      ports: [{ containerPort: 15001, hostPort: 15001 }]
      startupProbe: { httpGet: { path: /ready, port: 15001 } }
      lifecycle: { preStop: { exec: { command: [/bin/drain] } } }
  containers:
    - name: trainer
      image: example.com/trainer@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
      resizePolicy:
        - { resourceName: cpu, restartPolicy: NotRequired }
        - { resourceName: memory, restartPolicy: RestartContainer }
      resources:
        requests: { cpu: 500m, memory: 1Gi, ephemeral-storage: 1G, hugepages-2Mi: 64Mi, example.com/card: 2 }
        limits: { cpu: "2", memory: 2Gi, ephemeral-storage: 4G, hugepages-2Mi: 64Mi, example.com/card: 2 }
        claims: [{ name: shared-card }, { name: own-card, request: large }]
---
apiVersion: v1
kind: Pod
metadata: { name: pod-level-resources }
spec:
  resources:
    requests: { cpu: "1", memory: 512Mi }
    limits: { cpu: "2", memory: 1Gi }
  containers:
    - { name: shop, image: "example.com/shop:1", resources: { requests: { cpu: 250m }, limits: { memory: 512Mi } } }
    - { name: logs, image: "example.com/logs:1" }
---
apiVersion: v1
kind: Pod
metadata: { name: names-and-dns }
spec:
  hostname: till-1
  subdomain: tills
  setHostnameAsFQDN: true
  shareProcessNamespace: true
  dnsPolicy: None
  dnsConfig:
    nameservers: [192.0.2.53, "2001:db8::53"]
    searches: [shop.svc.cluster.local, example.com.]
    options: [{ name: ndots, value: "2" }, { name: edns0 }]
  hostAliases: [{ ip: 192.0.2.80, hostnames: [stock.example.com, stock] }]
  containers: [{ name: till, image: "example.com/till:1" }]
---
apiVersion: v1
kind: Pod
metadata: { generateName: agent- }
spec:
  nodeName: worker-1.example.com
  hostNetwork: true
  hostPID: true
  hostIPC: true
  dnsPolicy: ClusterFirstWithHostNet
  restartPolicy: Never
  containers:
    - name: agent
      image: example.com/agent:3
      ports: [{ containerPort: 9100, hostPort: 9100 }, { name: gossip, containerPort: 7946, protocol: UDP }]
      securityContext: { privileged: true }
      volumeMounts: [{ name: mounts, mountPath: /host/mnt, mountPropagation: Bidirectional }]
  volumes: [{ name: mounts, hostPath: { path: /mnt, type: DirectoryOrCreate } }]
