"""Estimating item parameters and choosing item models."""
