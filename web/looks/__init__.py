"""The card backs and tables that the ladder's stars earn. Fetched once one has been chosen."""
