about: >-
  Before Age of Shadows there are no tooltips, vendors have blue names, chopping a tree takes up to three blows, and
  health and stamina come back slowly.
before: aos
game:
  server: {vendors_look_like_players: true}
  trade: {by_speech: {reach: 2}}
  resources: {tree: {takes: 2500ms}}
  character: {regeneration: [0.09, 0.14, 0.14]}
