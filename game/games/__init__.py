"""All that is particular to one game lies in its folder here."""
