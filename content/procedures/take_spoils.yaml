about: Carves and loots the nearest kill. Hides are heavy, so it takes them only if it can cut them into leather.
needs: size(nearby.kills) > 0
steps:
  - pick the first of nearby.kills as body
  - if can_carve(body):
      - use blade on body
      - wait for:
          carved:
          nothing_to_carve:
          not_your_kill:
          too_far_away:
  - if pack.scissors == 0:
      - loot body for spoils
      - succeed
  - loot body
  - if pack.hides > 0:
      - do cut_up with scissors as tool, hides as goods
