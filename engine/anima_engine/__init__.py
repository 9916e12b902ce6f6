"""Content in, plan out; the agent that plays a plan; and what both share with the simulator and the runtime."""

__version__ = "0.1.0"
