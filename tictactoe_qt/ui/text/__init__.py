"""The core's facts as sentences."""
