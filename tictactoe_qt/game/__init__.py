"""A game: its tree of moves, who plays it, and what the coach has said of it."""
