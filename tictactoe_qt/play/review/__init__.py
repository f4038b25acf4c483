"""Review, the analysis board."""
