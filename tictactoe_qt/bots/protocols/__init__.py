"""Gomocup's and CodinGame's protocols, from both ends."""
