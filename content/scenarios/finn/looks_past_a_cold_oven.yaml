about: On this server an oven gives no heat to cook by. Finn gives up on it, and cooks his supper at a forge.
persona: finn
given:
  pack: {raw_fish_steak: 130, skillet: 1}
  skills: {cooking: 100}
  activities: {fishing: 100%}
world:
  items: {oven: {groups: []}}
lasts: 6m
expect:
  sometime: ended(craft, 'out_of_reach') > 0 && pack.fish_steak > 0
