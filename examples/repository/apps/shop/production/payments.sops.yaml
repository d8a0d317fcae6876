# Has the form that SOPS writes. No key opens it.
apiVersion: v1
kind: Secret
metadata:
  name: payments
data:
  token: ENC[AES256_GCM,data:c2hvcA==,iv:c2hvcA==,tag:c2hvcA==,type:str]
sops:
  encrypted_regex: ^(data|stringData)$
  mac: ENC[AES256_GCM,data:c2hvcA==,iv:c2hvcA==,tag:c2hvcA==,type:str]
  version: 3.10.2
