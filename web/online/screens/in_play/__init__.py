"""What an online game adds to the table: waiting, breaks, reactions, watchers, the big screen."""
