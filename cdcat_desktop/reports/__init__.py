"""What a report says, and its figures."""
