steps:
  - pick the first of nearby.players.filter(who, is_member(who) && who.distance < 10) as guest or else: miss
  - ignore guest for 30m
  - invite guest
