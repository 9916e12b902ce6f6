"""The contract between the agent and a world, simulated or real: events in, commands out."""
