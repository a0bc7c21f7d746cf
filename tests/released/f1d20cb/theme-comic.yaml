# Halftones, bursts and heavy ink. Keys that are not here come from the gothic theme.
kind: theme
name: Comic
extends: gothic
style: comic

colours:
  accent: "#d9261c"
  trim: "#ffd71c"
  ink: "#15151a"
  muted: "#45454f"
  panel: "#fff6cf"
  body: "#cf1f1a"
  mind: "#0b5cc4"
  red_suit: "#d9261c"
  black_suit: "#15151a"
  d4: "#5d6470"
  d6: "#0d8038"
  d8: "#0a6cc9"
  d10: "#7d35c9"
  d12: "#c94a00"
  d16: "#8a6d00"
  d20: "#d1154b"

fonts:
  title: Bangers-Regular
  heading: Bangers-Regular

sizes:
  title: 21
  heading: 10.5

labels:
  minions: Team of {size} mooks
  specials: Powers

reference: theme-comic-reference.j2
