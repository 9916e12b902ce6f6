"""The compiler that turns content into a plan, and the agent that plays a plan."""

__version__ = "0.1.0"
