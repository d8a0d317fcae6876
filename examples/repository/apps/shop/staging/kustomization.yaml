apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: shop-staging
resources:
  - ../base
patches:
  - target: { kind: Deployment, name: web }
    patch: |-
      - op: add
        path: /spec/replicas
        value: 1
