# A crew joins with one line in its own file: campaign: long-winter.yaml
kind: campaign
name: The Long Winter
games:
  - date: 2026-11-07
    scenario: lamplighters
    forecast: 51%
    sides:
      - crew: drowned-choir.yaml
        score: 5
        out: [Weed-Wife 2]
        gains: {Weed-Wife 2: Limping, The Bell-Ringer: Barbed}
      - {crew: gallowglass-fair.yaml, score: 3, out: [Tumblers], gains: {The Paper Sibyl: Evasive}}
  - date: 2026-11-21
    scenario: the-tin-crown
    forecast: 67%
    sides:
      - crew: gallowglass-fair.yaml
        score: 2
        out: [Mister Anvil]
        gains: {Mister Anvil: Stiff Arm, Ringmaster Odile Thrush: Riposte}
      - {crew: soot-street-sweeps.yaml, score: 2, won: true, gains: {Roof-Runner 1: Stealthy}}
  - date: 2026-12-05
    scenario: cold-boilers
    forecast: 35%
    sides:
      - crew: soot-street-sweeps.yaml
        score: 4
        out: [Big Kettle]
        gains: {Big Kettle: Wheezing, Old Mother Flue: Die-Hard}
      - crew: drowned-choir.yaml
        score: 2
        out: [Verger Slake]
        gains: {Verger Slake: [Flinching, Armour]}
        loses: {Weed-Wife 2: Limping}
