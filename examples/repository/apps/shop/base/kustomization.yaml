apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - web.yaml
  - access.yaml
  - sale.yaml
labels:
  - pairs: { app: shop }
    includeSelectors: true
configMapGenerator:
  - name: settings
    literals:
      - CURRENCY=EUR
