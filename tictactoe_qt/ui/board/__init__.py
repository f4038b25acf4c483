"""The cells, and what is drawn on them."""
