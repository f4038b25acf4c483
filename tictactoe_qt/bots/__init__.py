"""Other people's programs, the two protocols, and matches between any two players."""
