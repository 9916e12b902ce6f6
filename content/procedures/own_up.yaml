about: Admits to the shard's staff that this is not a human player, and alerts the person who runs Anima.
steps:
  - say "<owns_up>"
  - 'alert the operator with "{event.name}, of the staff, said: {event.text}"'
