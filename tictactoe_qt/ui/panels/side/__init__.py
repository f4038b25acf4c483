"""The side panel, for looking back through a game."""
