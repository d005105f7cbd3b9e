"""Slide: push tiles into the gap."""
