packages:
  - packages/*
  - toolkit/*
  - internal/*
  - examples

# Their install scripts only download a Pulumi plugin, print a notice, or build what comes built.
allowBuilds:
  "@parcel/watcher": false
  "@pulumi/kubernetes": false
  protobufjs: false

# The last release that runs on Node 20, and one copy of it, so that both SDKs talk to the same mocks.
overrides:
  "@pulumi/kubernetes>@pulumi/pulumi": 3.248.0

# Every package's tests use it. The root cannot depend on it, as npm must read the root's manifest to install from git.
publicHoistPattern:
  - "@kubewright/testing"

# So that `pnpm kubewright` prints the report and little else. `--loglevel=info` shows the rest.
loglevel: error
