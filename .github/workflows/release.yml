name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12 has every test tool as a plain package, and sets the oldest glibc we run on.
          # Its Python, like those of setup-python, was compiled with optimisations.
          - { os: ubuntu-latest, container: "python:3.11-bookworm", tests: "" }
          # The end-to-end tests need X11 and Linux's process tools.
          - { os: windows-latest, container: "", tests: "not e2e and not linux" }
          - { os: macos-latest, container: "", tests: "not e2e and not linux" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - if: matrix.container == ''
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/checkout@v5
      - run: python dev.py test "-m=${{ matrix.tests }}"
      - run: python dev.py build
        env:
          HOME_PAGE: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.tar.xz
            dist/*.deb
            dist/*.zip
          if-no-files-found: error

  installer:
    needs: build
    # A failure on macOS fails the run, but does not hold back the other systems' packages.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          name: windows-latest
          path: dist
      - run: python dev.py installer dist/*.zip
      - uses: actions/upload-artifact@v7
        with:
          name: installer
          path: dist/*-setup.exe
          if-no-files-found: error

  publish:
    needs: installer
    if: ${{ !cancelled() && needs.installer.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - name: The tag names the version that was built
        run: test -e "packages/tictactoe-qt_${GITHUB_REF_NAME#v}_amd64.deb"
      - run: sha256sum tictactoe-qt* > SHA256SUMS
        working-directory: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
