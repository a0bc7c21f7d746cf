name: Release
on:
  push:
    tags: ["*"]
permissions:
  contents: read
jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux app runs only on systems at least as new as the one that built it.
        os: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python app/build.py
      - run: dist/cardgen/cardgen --version
        shell: bash
      - run: python app/check.py dist/*.tar.gz
        if: runner.os == 'Linux'
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/cardgen-*
          if-no-files-found: error
  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      NOTES: >-
        Unpack the archive for your system, and double-click cardgen in its folder.
        The apps are unsigned, and those for Windows and macOS have not been tried.
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: apps
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "$NOTES"
          gh release upload "$GITHUB_REF_NAME" apps/* --clobber
