"""The game on screen, and what may happen next. Nothing here imports Qt."""
