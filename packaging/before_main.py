"""Runs first in the bundle."""

import gc
import sys

gc.disable()  # PyInstaller imports Qt before main() can pause the collector
sys.path.append(f"{sys._MEIPASS}/late")  # see import_less() in build.spec
