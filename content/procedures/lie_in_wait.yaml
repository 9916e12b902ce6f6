about: Goes back to where a player attacked, and waits for a chance to strike back legally.
steps:
  - go to assault.spot
  - wait up to 3m until nearby.players.exists(who, grudge(who) && lawful(who)) or else: miss
  - pick the first of nearby.players.filter(who, grudge(who) && lawful(who)) as foe
  - do fight with foe as foe
