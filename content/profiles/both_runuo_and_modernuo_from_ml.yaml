servers: [runuo, modernuo]
from: ml
game:
  character: {regeneration: [0.3, 0.2, 0.2]}
