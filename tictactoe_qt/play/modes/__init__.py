"""The ways to play. Each answers who moves, what a click means and what an ending changes."""
