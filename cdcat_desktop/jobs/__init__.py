"""Whole jobs, from files to results, shared by the window, the command line and Python."""
