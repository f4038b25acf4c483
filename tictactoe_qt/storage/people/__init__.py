"""The players, and what belongs to each: progress, statistics and mistakes."""
