apiVersion: authentication.k8s.io/v1alpha1
kind: SelfSubjectReview
metadata: { name: who-am-i }
