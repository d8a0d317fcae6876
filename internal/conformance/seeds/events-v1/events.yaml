apiVersion: events.k8s.io/v1
kind: Event
metadata: { name: db-0.17c, namespace: default }
eventTime: "2026-03-01T08:00:00.000000Z"
type: Warning
action: Backup
reason: DiskFull
note: The backup volume has no room left
reportingController: example.com/backup
reportingInstance: backup-0
regarding: { apiVersion: v1, kind: Pod, name: db-0, namespace: default }
related: { kind: PersistentVolume, name: backups }
series: { count: 3, lastObservedTime: "2026-03-01T08:10:00.000000Z" }
