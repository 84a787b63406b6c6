# Tests every change. A tag such as v1.2.3 also builds the packages and drafts a release with them.
name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  package:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    strategy:
      matrix:
        kind: [deb, portable, windows]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Require the tag to match the version in CMakeLists.txt
        run: |
          source packaging/common.sh
          [[ $GITHUB_REF_NAME == "v$version" ]] || fail "the tag is $GITHUB_REF_NAME, but the version is $version"
      - if: matrix.kind == 'portable'
        run: source cmake/common.sh && need ca-certificates
      - if: matrix.kind == 'portable'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: ./dev package ${{ matrix.kind }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.kind }}
          path: dist/
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum fangkuai* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes fangkuai* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
