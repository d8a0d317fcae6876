apiVersion: storage.k8s.io/v1alpha1
kind: VolumeAttributesClass
metadata: { name: gold }
driverName: disk.example.com
parameters: { iops: "9000", throughput: 500MiB/s }
