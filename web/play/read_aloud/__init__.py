"""Reading the turn aloud. It is downloaded with the sounds."""
