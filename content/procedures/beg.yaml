about: Asks the banker for a few coins. No tools or skill are needed.
needs: knows_a(banker)
steps:
  - go to a banker
  - find the nearest banker as someone
  - use skill begging on someone
  - wait up to 5s for:
      given_alms: wait 10s
      refused_alms: &unlucky
        - wait 10s
        - miss
      cannot_beg: *unlucky
      skill_too_soon: *unlucky
