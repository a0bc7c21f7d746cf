name: The Soot Street Sweeps
budget: 900
colour: "#3b3563"
text: It is lucky to shake a sweep's hand. It is very unlucky to short-change one.
collection: shelf.csv
models:
  - use: Old Mother Flue
  - use: Boiler Golem
    name: Big Kettle
    upgrades: [Fireproof]
  - use: Roof-Runner
    count: 2
  - use: Climbing Boys
  - use: Smuts
