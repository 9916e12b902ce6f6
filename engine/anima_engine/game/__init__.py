"""The game's facts, and the arithmetic that the agent and the simulator share."""
