"""The ladder: its stages, the stars that they give, and the looks that stars earn."""
