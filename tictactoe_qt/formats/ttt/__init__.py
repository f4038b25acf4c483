"""The game's own record. Its reader forgives how a game was typed, and learns no new guess."""
