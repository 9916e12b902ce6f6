steps:
  - use skill meditation
  - wait for:
      in_a_trance:
      cannot_focus:
      at_peace:
      skill_too_soon:
  - wait 10s
