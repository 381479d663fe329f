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
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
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
          # The oldest Ubuntu, because a Linux build needs a C library at least as new as its builder's.
          - os: ubuntu-22.04
            program: dist/cardtable/cardtable
          - os: windows-latest
            program: dist/cardtable/cardtable.exe
          - os: macos-latest
            program: dist/Card Table.app/Contents/MacOS/Card Table
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python scripts/build_app.py
      - name: Play the built application
        env:
          CARDTABLE_APPLICATION: ${{ matrix.program }}
        run: python scripts/check.py tests/launch/test_application.py
      - uses: actions/upload-artifact@v4
        with:
          name: cardtable-${{ runner.os }}
          path: dist/cardtable-*
          if-no-files-found: error
