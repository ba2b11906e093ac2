name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: '20'
          check-latest: true
          cache: npm
      - name: Install micromamba, for the pinned control plane
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
