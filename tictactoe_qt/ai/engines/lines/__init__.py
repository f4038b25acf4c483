"""The engine for long lines on a wide board, which is `engine`."""
