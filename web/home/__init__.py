"""Home and set-up, and what their buttons open."""
