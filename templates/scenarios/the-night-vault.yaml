kind: scenario
name: The Night Vault
text: Three locks, and whoever turns one owns it. The thieves must then get inside. The watch is paid by the head.
setup: edges
objectives:
  - {name: Lock, at: [25%, 50%]}
  - {name: Lock, at: [50%, 50%]}
  - {name: Lock, at: [75%, 50%]}
scoring:
  - {for: working, points: 5, wins: 4}
  - {for: crossing, points: 1, side: first}
  - {for: out, points: 1, each: 10%, side: second}
