# Builds, tests and packages Yomi on its three systems. docs/install.md says what has been run so far.
name: Platforms

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  platform:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          # Users' folders have spaces and accents in their names.
          path: Mes parties/Ré
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install the system's packages, and allow Chromium's sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends doctest-dev gnugo redis-server xvfb xauth \
            libgtk-3-0t64 libnss3 libasound2t64 libgbm1 fonts-noto-cjk fonts-dejavu-core
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Build and test
        working-directory: Mes parties/Ré
        run: npm test
      - name: Package
        working-directory: Mes parties/Ré
        run: npm run package
        env:
          # There is no certificate to sign with.
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v4
        with:
          name: yomi-${{ matrix.os }}
          if-no-files-found: error
          path: |
            Mes parties/Ré/dist/*.deb
            Mes parties/Ré/dist/*.tar.gz
            Mes parties/Ré/dist/*.dmg
            Mes parties/Ré/dist/*.exe
