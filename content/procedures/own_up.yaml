about: Admits to the shard's staff that this is not a human player, and alerts the person who runs Anima.
steps:
  - say "{event.name}, I am an automated character, run by Anima. My operator has been told that you spoke to me."
  - 'alert the operator with "{event.name}, of the staff, said: {event.text}"'
