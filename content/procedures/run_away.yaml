needs: "!me.dead"
steps:
  - flee from nearby.hostiles
