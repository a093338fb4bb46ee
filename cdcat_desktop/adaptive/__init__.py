"""Choosing items, stopping, and the one test loop."""
