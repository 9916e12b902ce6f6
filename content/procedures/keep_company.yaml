about: Follows the party, and leaves it if the others go out of sight.
steps:
  - pick the first of nearby.party as leader or else: &part
      - leave the party
      - succeed
  - follow leader for 20s or else: *part
