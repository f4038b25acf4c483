"""Where the window meets the system: paths, language, other windows, and why Qt cannot start."""
