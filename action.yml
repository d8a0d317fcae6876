name: Kubewright
description: Check Kubernetes manifests offline, with the verdict that the API server would give
branding:
  icon: check-circle
  color: blue

inputs:
  paths:
    description: The files and folders to check, one on each line
    default: "."
  kubernetes-version:
    description: The release that judges, such as 1.34. By default, that of kubewright.yaml, or else the newest
    default: ""
  render:
    description: Whether to run helm and kustomize, which must be on the PATH
    default: "false"
  args:
    description: Further flags of `kubewright validate`, with spaces or line breaks between them
    default: ""

runs:
  using: composite
  steps:
    # Built from this action's own commit, in its own folder, where the checked repository has no say.
    - name: Build kubewright
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm run prepare

    # Inputs pass through the environment, so that none is ever read as shell.
    - name: Validate
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        RELEASE: ${{ inputs.kubernetes-version }}
        RENDER: ${{ inputs.render }}
        ARGS: ${{ inputs.args }}
      run: |
        flags=(--output=github --fail-on-empty)
        if [ -n "$RELEASE" ]; then flags+=("--kubernetes-version=$RELEASE"); fi
        case "$RENDER" in
          true) flags+=(--render) ;;
          false) ;;
          *) echo "render must be true or false" >&2; exit 2 ;;
        esac
        read -r -d '' -a further <<<"$ARGS" || true
        paths=()
        while read -r path; do if [ -n "$path" ]; then paths+=("$path"); fi; done <<<"$PATHS"
        node "$GITHUB_ACTION_PATH/dist/kubewright.js" validate "${flags[@]}" "${further[@]}" -- "${paths[@]}"
