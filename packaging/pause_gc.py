"""Runs first in the bundle. PyInstaller imports Qt before main() can pause the collector."""

import gc

gc.disable()
