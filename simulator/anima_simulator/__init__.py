"""A modelled game world on virtual time, in which the agent lives as it would on a server."""
