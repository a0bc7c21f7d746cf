name: The Excise
collection: shelf.csv
models:
  - use: Tide Waiter
    attacks: [{name: Flare Gun, pool: 2d10, range: 12, inflicts: Burning}]
