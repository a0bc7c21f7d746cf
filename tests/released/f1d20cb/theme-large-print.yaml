# The gothic look, with nothing under 11 points. Keys that are not here come from that theme.
kind: theme
name: Large print
extends: gothic

colours:
  muted: "#3a3433"

sizes:
  title: 22
  heading: 11.5
  action: 13.5
  text: 12
  small: 11
  smallest: 11

reference: theme-large-print-reference.j2
