# One job, written as steps. To have a rule carry it out, write `do: ${id}` in the rule.
needs: me.stamina > 0       # the job can start only while this is true
steps:
  - go to a banker
  - say "Good day." or "Fine weather."
  - wait 20s
