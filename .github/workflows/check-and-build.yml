name: Check and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        run: python scripts/check.py

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that is not retiring, because a Linux build needs a C library as new as its builder's.
          - os: ubuntu-24.04
            program: dist/cardtable/cardtable
          - os: windows-latest
            program: dist/cardtable/cardtable.exe
          - os: macos-latest
            program: dist/Card Table.app/Contents/MacOS/Card Table
          - os: macos-26-intel
            program: dist/Card Table.app/Contents/MacOS/Card Table
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python scripts/build_app.py
      - name: Play the built application
        env:
          CARDTABLE_APPLICATION: ${{ matrix.program }}
        run: python scripts/check.py tests/launch/test_application.py
      - uses: actions/upload-artifact@v6
        with:
          name: cardtable-${{ runner.os }}-${{ runner.arch }}
          path: dist/cardtable-*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [check, build]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: archives
          merge-multiple: true
      - name: Attach the archives to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" archives/* --clobber
