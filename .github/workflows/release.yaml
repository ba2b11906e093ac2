name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yaml

  release:
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: '20'
          check-latest: true
      - name: Install micromamba, for the pinned control plane
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
      - name: Build every platform
        run: npm run release -- --base-url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - name: Check the archives
        run: npm test -- test/release
      - name: Install buildah
        run: sudo apt-get update && sudo apt-get install --yes buildah
      - name: Build and publish the image
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          buildah build --platform linux/amd64,linux/arm64 --manifest readiness \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
          buildah login --username "$GITHUB_ACTOR" --password-stdin ghcr.io <<< "$GH_TOKEN"
          buildah manifest push --all readiness "docker://ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME"
      - name: Publish the archives
        env:
          GH_TOKEN: ${{ github.token }}
        run: >-
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          release/*.tar.gz release/*.zip release/checksums.txt release/plugin.yaml
