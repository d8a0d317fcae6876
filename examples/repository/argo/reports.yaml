apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: reports
  namespace: argocd
spec:
  project: default
  destination: { name: in-cluster, namespace: reports }
  source:
    repoURL: https://git.example.com/shop.git
    path: charts/worker
    helm:
      parameters:
        - name: schedule
          value: 0 6,18 * * *
