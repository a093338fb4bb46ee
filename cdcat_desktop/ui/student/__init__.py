"""Screens shown while a test is being taken."""
