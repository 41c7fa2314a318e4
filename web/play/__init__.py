"""The game screen: the table with its menu, hints, tips and pass screen."""
