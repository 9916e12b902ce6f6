"""The creatures and things in sight."""
