"""An online table, as a protocol with no I/O. `table.OnlineTable` is the way in."""
