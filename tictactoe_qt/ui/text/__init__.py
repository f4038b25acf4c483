"""The core's facts as sentences, to show and to speak."""
