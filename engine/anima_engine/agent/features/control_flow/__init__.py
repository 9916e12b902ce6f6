"""The steps and functions that belong to no subject: waiting, branching, remembering, arithmetic."""
