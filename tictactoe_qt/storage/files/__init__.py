"""Files on a disk that may be full, shared or taken away. Nothing here knows the game."""
