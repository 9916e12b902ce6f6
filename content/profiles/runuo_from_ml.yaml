about: Everyone starts in New Haven, whichever city was chosen.
servers: [runuo]
from: ml
game:
  character: {all_start_at: [3503, 2574, 14]}
