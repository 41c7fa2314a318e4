"""The browser's sockets and data channels, under the logic in `game.online.transport`."""
