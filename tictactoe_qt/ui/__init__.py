"""The window. No other part of the package imports Qt."""
