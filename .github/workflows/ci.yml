name: CI

on:
  push:
    branches: [main]
  pull_request:
  # A new dsh can break the plugins while this repository stands still.
  schedule:
    - cron: '0 6 * * 1'

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          # The oldest Node that `npm test` starts from; it installs Node 24 itself.
          node-version: 20
      - uses: actions/cache@v4
        with:
          path: .cache/huggingface
          key: embedding-model
      - run: bash .ci/run

  tarballs:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run tarballs
      - uses: actions/upload-artifact@v4
        with:
          name: tarballs
          path: tarballs/*.tgz
          if-no-files-found: error

  newest-dsh:
    needs: tarballs
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          # dsh 0.2.3 needs a later Node 24 than a runner may have cached.
          check-latest: true
      - uses: actions/download-artifact@v4
        with:
          name: tarballs
          path: tarballs
      - run: npm install --global pnpm@12 @deepseek-ai/dsh@latest
      - run: node scripts/smoke.ts "$(npm root --global)/@deepseek-ai/dsh" tarballs/*.tgz
