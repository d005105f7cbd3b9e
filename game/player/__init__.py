"""What belongs to a player: settings, records, saves, links and the daily games."""
