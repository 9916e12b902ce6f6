about: Tells the shard's staff the truth, and tells the operator that they have called.
steps:
  - say "{event.name}, I am an automated character, run by Anima. My operator has been told that you spoke to me."
  - 'alert the operator with "{event.name}, of the staff, said: {event.text}"'
