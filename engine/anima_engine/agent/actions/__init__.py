"""Layer 1a, reflexes: paced actions, walking and upkeep, which no content has to ask for."""
