about: >-
  This server does not let anyone chop the trees in his wood. He gives up on each as not being a tree, and tries
  another.
persona: bjorn
given:
  at: minoc_south_wood
  activities: {woodcutting: 100%}
world:
  resources: {tree: {statics: [[1, 1]]}}
lasts: 1m
expect:
  sometime: ended(chop_wood, 'not_a_tree') >= 2
  always: ended(chop_wood, 'timeout') == 0
