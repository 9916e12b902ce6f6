takes: {one: thing, other: thing}
steps:
  - use skill provocation on one against other
  - wait for:
      provoked: flee from nearby.hostiles for 8 tiles
      not_provoked: miss
      played_poorly: miss
      cannot_be_provoked: miss
      skill_too_soon: miss
      too_far_away: miss
