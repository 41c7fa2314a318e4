"""Getting from one screen to another, by a button or by a link."""
