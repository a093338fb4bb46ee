"""Screens for setting up a test and reading its report."""
