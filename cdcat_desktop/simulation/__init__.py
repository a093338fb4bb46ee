"""Simulated examinees and their answers."""
