apiVersion: certificates.k8s.io/v1alpha1
kind: PodCertificateRequest
metadata: { name: checkout-ed25519 }
spec:
  signerName: example.com/shop
  podName: checkout-0
  podUID: 0d6f3c2e-5b1a-4f7e-9c44-2a8e1b7d9f10
  serviceAccountName: checkout
  serviceAccountUID: 7c1e9a52-3d4b-4c6f-8e20-5f9b0a1d2c3e
  nodeName: node-1
  nodeUID: b2a4c6d8-1e3f-4a5b-9c7d-0e2f4a6b8c1d
  maxExpirationSeconds: 7862400
  pkixPublicKey: MCowBQYDK2VwAyEAg/TbRYUproE3CWPw/sQVYI/90VAqykyaGfpfbpTSi8M=
  proofOfPossession: 7fvsQM7cfj4DT3375HtM6h0OpIu31Ei8azhXk2CsWf6mIhyPGESxW4ypCB4DNgMAGs8FEuAw6R7wNu5MG/0vCQ==
---
apiVersion: certificates.k8s.io/v1alpha1
kind: PodCertificateRequest
metadata: { name: checkout-p256 }
spec:
  signerName: kubernetes.io/shop
  podName: checkout-0
  podUID: 0d6f3c2e-5b1a-4f7e-9c44-2a8e1b7d9f10
  serviceAccountName: checkout
  serviceAccountUID: 7c1e9a52-3d4b-4c6f-8e20-5f9b0a1d2c3e
  nodeName: node-1
  nodeUID: b2a4c6d8-1e3f-4a5b-9c7d-0e2f4a6b8c1d
  pkixPublicKey: MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEG1sdKuVtbXrrIu7d/MWUNk9NUDoMJu2z71da7So+ziKGrLNn/QAMOwKE5zQmvR93sY5MdT3Be6psx2r5djCcyw==
  proofOfPossession: MEQCIFbuL1q1qZiZsH5FG05xgpfp+K/GGktYwjb13SkQztE6AiAH1ixq/KRnBtBfQhk2YPSHjJa86pwRv8Ubo8yAAIvxHg==
