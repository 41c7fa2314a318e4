"""What host and guests share: the messages, the values in them, and their signatures."""
