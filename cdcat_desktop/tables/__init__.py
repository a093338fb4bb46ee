"""Every table that comes in or goes out."""
