"""The sentences that players read, in each language."""
