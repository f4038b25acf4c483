"""The engine for Ultimate, which is `search`."""
