"""What Review adds: the list of moves, and who was ahead."""
