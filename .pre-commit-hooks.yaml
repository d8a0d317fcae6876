- id: kubewright
  name: Validate Kubernetes manifests
  description: Checks manifests offline, with the verdict that the API server would give.
  entry: kubewright validate --manifests-only
  language: node
  types: [yaml]
  # One run sees all the files, so a CustomResourceDefinition among them serves its resources.
  require_serial: true
