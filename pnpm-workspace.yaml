packages:
  - packages/*
  - toolkit/*
  - internal/*
  - examples

# Their install scripts only download a Pulumi plugin or print a notice.
allowBuilds:
  "@pulumi/kubernetes": false
  protobufjs: false

# The last release that runs on Node 20, and one copy of it, so that both SDKs talk to the same mocks.
overrides:
  "@pulumi/kubernetes>@pulumi/pulumi": 3.248.0
