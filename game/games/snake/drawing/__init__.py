"""How a field and what is on it are drawn. Everything here is in pixels, and knows no screen."""
