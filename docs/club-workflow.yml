# Copy to .github/workflows/kits.yml in the repository that holds your crews.
name: Kits
on: [push, pull_request]
permissions:
  contents: read
env:
  # Where you get cardgen. Add @ and a tag or commit to keep to one version.
  CARDGEN: git+https://github.com/OWNER/cardgen
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install "$CARDGEN"
      - run: cardgen check . --format github --strict
      - run: cardgen build . --strict
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }} # the sound crews' kits are kept even when another has a mistake
        with:
          name: kits
          path: output/
