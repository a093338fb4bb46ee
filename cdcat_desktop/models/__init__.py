"""Profiles, latent groups and item response models."""
