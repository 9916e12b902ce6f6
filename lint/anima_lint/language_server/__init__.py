"""The language server: findings as you type, quick fixes, completion, hover help and go to definition."""
