"""The player's own fields: keeping, listing and drawing them."""
