"""Each module here paints one subject. `game.painted.scenes` lists them."""
