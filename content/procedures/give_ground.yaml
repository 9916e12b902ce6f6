about: A short run, which may string a crowd out. If they are upon him again at once, a run long enough to lose them.
needs: "!me.dead"
steps:
  - if since(back_away) > 20s:
      - do run_away
      - succeed
  - flee from nearby.hostiles for 50 tiles
