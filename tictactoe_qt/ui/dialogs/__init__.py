"""Dialogs. Each is imported on first use, which keeps its Qt classes out of the launch."""
