# The secret goals. A ruleset's own 'goals' replace them all.
# None needs a leader, an objective, an edge of your own or any kind of attack.
kind: ruleset
goals:
  - name: Measured for a Box
    text: Before round 1, note one of the two enemy models that cost most. Score when it goes Out.
  - name: An Eye for an Eye
    text: Score when you put Out an enemy that damaged one of your models earlier in the same round.
  - name: The Lost Lamb
    text: Score when you put Out an enemy that has none of its friends within 6".
  - name: A Little for Everyone
    text: Score once your attacks have damaged four different enemy models, or all of a smaller crew.
  - name: The Last Word
    text: Score at the end of the game if the last attack to do damage was yours.
  - name: Tethered Goat
    text: Before round 1, note one of your models. Score if it is the first of your crew that an enemy attack damages.
  - name: Still Standing
    text: Score when a round ends, if one of your models was the target of three enemy attacks in it and is not Out.
  - name: Gone Like Smoke
    text: Score when one of your models that began the round within 1" of an enemy ends it over 6" from every enemy.
  - name: Beating the Bounds
    text: Score once the same model of yours has ended rounds wholly in three different quarters of the table, each time over 6" from the centre.
  - name: Where It Was Buried
    text: Before round 1, note a spot over 9" from your set-up zone. Score if the game ends with a model of yours within 1" of it, and no enemy within 3".
  - name: A Word in Your Ear
    text: Once a round, a model of yours within 1" of an enemy may spend its action on a whisper. Say so aloud. Score at the second whisper.
  - name: The Miser's Purse
    text: Score at the end of the game if you have spent no luck card, and have put at least one enemy Out.
