name: The Fen Folk
collection: shelf.csv
models:
  - use: Mother Eelgrass
  - {use: Peat Hulk, mind: 7}
