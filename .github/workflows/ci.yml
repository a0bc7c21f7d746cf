name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the run installs from this clone by git URL
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3 # for actionlint
      - run: bash .ci/run
      - uses: actions/upload-artifact@v6
        with:
          name: example-kits
          path: output/
