"""Echo: repeat a growing sequence of lit squares with any tile. See docs/adding-a-game.md."""
