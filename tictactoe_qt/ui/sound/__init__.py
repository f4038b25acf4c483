"""What the game sounds like, when, and how that reaches a speaker."""
