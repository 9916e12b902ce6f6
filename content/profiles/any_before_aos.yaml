about: >-
  Before Age of Shadows there are no tooltips, vendors are blue, a tree takes up to three blows, and
  wounds and breath mend slowly.
before: aos
game:
  server: {vendors_look_like_players: true}
  trade: {by_speech: {reach: 2}}
  resources: {tree: {takes: 2500ms}}
  character: {regeneration: [0.09, 0.14, 0.14]}
