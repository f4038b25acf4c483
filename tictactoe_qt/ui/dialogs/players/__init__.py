"""Game > Players > Who Is Playing."""
