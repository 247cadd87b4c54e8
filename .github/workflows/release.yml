# A tag such as v0.2.0 builds and tests on each system, and makes a draft release with the packages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, scripts: deb linux, container: "rust:1.95-bookworm" }
          - { runner: windows-2025, scripts: windows, container: "" }
          - { runner: macos-15, scripts: macos, container: "" }
    runs-on: ${{ matrix.runner }}
    # Debian 12 has the oldest glibc that the Linux packages ask for.
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --locked
      - name: Package
        env:
          SCRIPTS: ${{ matrix.scripts }}
        run: |
          mkdir dist
          for script in $SCRIPTS; do
            package=$("packaging/$script" | tail -n 1)
            cp "$package" dist
          done
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
