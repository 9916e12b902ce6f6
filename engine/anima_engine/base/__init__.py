"""What every other part uses: units, limits, errors, files, seeded randomness, time and geometry."""
