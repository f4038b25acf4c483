"""Immutable positions, and the table of variants."""
