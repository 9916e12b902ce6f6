"""One character's mind: `Agent.step(now_ms, events)` gives commands and when to wake it next.

Nothing here does I/O or reads a clock or a global random source, and nothing names a job, an item or a town.
"""
