- id: cardgen-check
  name: cardgen check
  description: Finds all that cardgen build would refuse.
  language: python
  entry: cardgen check
  # A ruleset, collection or picture can break a crew that did not change, so all are checked.
  args: [.]
  pass_filenames: false
  always_run: true
