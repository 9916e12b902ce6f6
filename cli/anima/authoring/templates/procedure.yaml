# One job, as steps. A rule carries it out with `do: ${id}`.
needs: me.stamina > 0       # it can start only while this is true
steps:
  - go to a banker
  - say "Good day." or "Fine weather."
  - wait 20s
