"""Scripts that play the model outside a single chapter."""
