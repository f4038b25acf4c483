"""The worksheet: its words, its boards and its pages."""
