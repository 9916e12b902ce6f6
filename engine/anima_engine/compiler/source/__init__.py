"""From files to checked YAML values that remember where they were written."""
