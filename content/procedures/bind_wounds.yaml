about: Starts a bandage, and does not wait for it.
needs: pack.bandage > 0
steps:
  - use bandage on myself
