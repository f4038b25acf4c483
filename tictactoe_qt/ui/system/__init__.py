"""Where the window meets the system: paths, other windows, and why Qt cannot start."""
