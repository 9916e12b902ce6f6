takes: {spot: place, who: text}
steps:
  - roam spot for 1m until nearby.players.exists(person, person.name == who) or else: miss
