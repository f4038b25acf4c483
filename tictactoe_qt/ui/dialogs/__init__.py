"""The windows that the user asks for, and the crash report."""
