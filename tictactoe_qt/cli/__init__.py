"""The command line: its flags, and the commands that open no window."""
