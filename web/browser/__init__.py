"""The page, with no knowledge of cards: elements, scopes, dialogs, screens, time and downloads."""
