"""The cdcat command."""
