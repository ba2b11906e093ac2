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
    runs-on: ubuntu-latest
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
      - name: Put conda on PATH, for the pinned control plane
        run: echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - run: .ci/run
