# The template of the Krew manifest. `npm run release` writes release/plugin.yaml from it, with the version, the
# download address and the real checksums in place of the zeros here.
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: readiness
spec:
  version: v0.0.0
  shortDescription: Wait until things are really ready, or see why not
  description: |
    Checks, waits for and explains the readiness of workloads, manifests, Helm
    releases, whole clusters, Cluster API clusters and cert-manager. When
    something is not ready it names the root cause, such as the image that
    cannot be pulled or the quota that is used up. It changes nothing in the
    cluster.
  caveats: |
    Krew does not set up tab completion. To add it, run:
      kubectl readiness completion install
  platforms:
    - selector:
        matchLabels: {os: linux, arch: amd64}
      uri: kubectl-readiness-linux-amd64.tar.gz
      sha256: '0000000000000000000000000000000000000000000000000000000000000000'
      bin: kubectl-readiness
    - selector:
        matchLabels: {os: linux, arch: arm64}
      uri: kubectl-readiness-linux-arm64.tar.gz
      sha256: '0000000000000000000000000000000000000000000000000000000000000000'
      bin: kubectl-readiness
    - selector:
        matchLabels: {os: darwin, arch: amd64}
      uri: kubectl-readiness-darwin-amd64.tar.gz
      sha256: '0000000000000000000000000000000000000000000000000000000000000000'
      bin: kubectl-readiness
    - selector:
        matchLabels: {os: darwin, arch: arm64}
      uri: kubectl-readiness-darwin-arm64.tar.gz
      sha256: '0000000000000000000000000000000000000000000000000000000000000000'
      bin: kubectl-readiness
    - selector:
        matchLabels: {os: windows, arch: amd64}
      uri: kubectl-readiness-windows-amd64.zip
      sha256: '0000000000000000000000000000000000000000000000000000000000000000'
      bin: kubectl-readiness.exe
