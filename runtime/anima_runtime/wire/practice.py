"""How Anima knows its own practice shard from a real server."""

PRACTICE_SHARD = "Anima practice shard"  # its name in the list of servers
