"""How much content may ask of the machine. It comes from strangers, so everything is bounded."""

FILE_BYTES = 4 * 1024 * 1024
FILES = 20_000
NESTING = 40
NODES = 200_000
CONDITION_CHARACTERS = 4_000
FILLED_CHARACTERS = 200_000  # in the rules that one use of a rule file comes to
CONDITION_COST = 100_000
# The most entries that a list fact gives, which is what makes a condition's cost knowable.
LIST_LENGTH = 64
MEMORY_CHARACTERS = 4_000
PEOPLE_IN_A_MEMORY = 5_000
CHARACTERS_PER_PERSON = 256
OPEN_TALKS = 16
WAIT_ON_A_PERSON_MS = 300_000
CALL_DEPTH = 10
STEPS_PER_TICK = 1_000
SKETCH_TILES = 1_000_000
POPULATION = 5_000
