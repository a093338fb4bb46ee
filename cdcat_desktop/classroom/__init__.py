"""Students, their sittings, and the database that keeps them."""
