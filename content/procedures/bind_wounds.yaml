about: Starts putting on a bandage, and carries on without waiting for it to finish.
needs: pack.bandage > 0
steps:
  - use bandage on myself
