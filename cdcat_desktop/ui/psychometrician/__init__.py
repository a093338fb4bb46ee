"""Screens for calibrating a bank."""
