"""One character: `Agent.step(now_ms, events)` gives commands and when to wake it next.

`agent.py` is the loop, `core/` what every character has, and `features/` the things that it can know or do, by
subject. Nothing here does I/O or reads a clock or a global random source, and nothing names a job, an item or a town.
"""
