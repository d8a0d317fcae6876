name: storefront
description: The storefront, deployed with Kubewright's Pulumi resources
runtime:
  name: nodejs
  options:
    # The program is compiled by `pnpm build`.
    typescript: false
main: ../dist/pulumi/index.js
