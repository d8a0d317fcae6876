apiVersion: batch/v1
kind: Job
metadata: { name: once }
spec:
  template:
    spec: { restartPolicy: OnFailure, containers: [{ name: report, image: "example.com/report:1" }] }
---
apiVersion: batch/v1
kind: Job
metadata: { name: suspended, labels: { app: import } }
spec:
  suspend: true
  parallelism: 2
  completions: 6
  backoffLimit: 3
  activeDeadlineSeconds: 900
  ttlSecondsAfterFinished: 60
  podReplacementPolicy: TerminatingOrFailed
  managedBy: example.com/queue
  template:
    metadata: { labels: { app: import } }
    spec:
      restartPolicy: Never
      nodeSelector: { example.com/pool: batch }
      tolerations: [{ key: spot, operator: Exists }]
      containers: [{ name: import, image: "example.com/import:1" }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: indexed }
spec:
  completionMode: Indexed
  completions: 10
  parallelism: 10
  backoffLimitPerIndex: 1
  maxFailedIndexes: 4
  podFailurePolicy:
    rules:
      - { action: FailJob, onExitCodes: { containerName: shard, operator: In, values: [2, 42] } }
      - { action: FailIndex, onExitCodes: { operator: NotIn, values: [0, 1] } }
      - { action: Ignore, onPodConditions: [{ type: DisruptionTarget, status: "True" }] }
      - { action: Count, onPodConditions: [{ type: example.com/Evicted }] }
  successPolicy:
    rules: [{ succeededIndexes: "0,2-4", succeededCount: 2 }, { succeededCount: 8 }]
  template:
    spec:
      restartPolicy: Never
      initContainers: [{ name: fetch, image: "example.com/fetch:1" }]
      containers: [{ name: shard, image: "example.com/shard:1" }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: own-selector }
spec:
  manualSelector: true
  selector: { matchLabels: { run: seven } }
  template:
    metadata: { labels: { run: seven } }
    spec: { restartPolicy: Never, containers: [{ name: report, image: "example.com/report:1" }] }
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: weekday-report }
spec:
  schedule: "*/15 8-18 1,15 JAN-jun mon-fri"
  timeZone: Europe/Lisbon
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 120
  successfulJobsHistoryLimit: 2
  failedJobsHistoryLimit: 5
  suspend: false
  jobTemplate:
    metadata: { labels: { app: report } }
    spec:
      completionMode: Indexed
      completions: 3
      backoffLimit: 2
      podFailurePolicy: { rules: [{ action: FailJob, onExitCodes: { operator: In, values: [3] } }] }
      template:
        spec: { restartPolicy: Never, containers: [{ name: report, image: "example.com/report:1" }] }
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: nightly }
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec: { restartPolicy: OnFailure, containers: [{ name: sweep, image: "example.com/sweep:1" }] }
---
apiVersion: batch/v1
kind: Job
metadata: { name: many-indexes }
spec:
  suspend: true
  completionMode: Indexed
  completions: 200000
  parallelism: 10000
  backoffLimitPerIndex: 0
  maxFailedIndexes: 10000
  selector: { matchLabels: { job-name: many-indexes } }
  template:
    metadata: { labels: { job-name: many-indexes }, annotations: { example.com/queue: night } }
    spec:
      restartPolicy: Never
      schedulingGates: [{ name: example.com/budget }]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{ matchExpressions: [{ key: example.com/pool, operator: Exists }] }]
      containers: [{ name: shard, image: "example.com/shard:1", resources: { requests: { cpu: "1" } } }]
