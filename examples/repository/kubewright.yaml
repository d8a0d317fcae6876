version: 1
kubernetesVersion: "1.34"
schemaLocation: schemas
overrides:
  - path: [clusters/production, apps/shop/production]
    kubernetesVersion: "1.33"
