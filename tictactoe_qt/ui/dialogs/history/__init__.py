"""Game > History."""
