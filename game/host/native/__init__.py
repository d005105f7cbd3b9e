"""What only the desktop needs. These modules never run in a browser, so they may import anything."""
