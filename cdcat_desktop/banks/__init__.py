"""Items with their content and parameters, and the bank file."""
