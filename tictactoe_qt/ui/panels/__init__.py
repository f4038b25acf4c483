"""What surrounds the board."""
