"""One character: `Agent.step(now_ms, events)` gives commands and when to wake it next.

From the bottom up: `state` and `facts`, then the four layers (`actions` with `procedures`, `rules`, `strategy`, `llm`),
which `agent.py` wires together. Nothing here does I/O or reads a clock or a global random source, and nothing names a
job, an item or a town.
"""
