about: >-
  Runs a short way, which may spread a crowd of enemies out. If they catch up at once, it runs far enough to lose
  them.
needs: "!me.dead"
steps:
  - if since(back_away) > 20s:
      - do run_away
      - succeed
  - flee from nearby.hostiles for 50 tiles
