"""What both hosts share of running a program of several files: the map of ES modules, and CommonJS."""
