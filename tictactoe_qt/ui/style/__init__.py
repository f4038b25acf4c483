"""Colours, motion and brushes."""
