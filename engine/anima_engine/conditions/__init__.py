"""Conditions: CEL that is parsed, checked against declared facts and lowered to Python code objects."""
