"""Finds controls and cells in the published state, for the desktop's driver and the browser's alike."""


class Driver:
    """A subclass reads the state by key."""

    def centre(self, control):
        x, y, width, height = self["controls"][control]
        return x + width / 2, y + height / 2

    def cell(self, cell):
        (x, y, width, height), (columns, rows) = self["board"], self["size"]
        return x + (cell % columns + 0.5) * width / columns, y + (cell // columns + 0.5) * height / rows

    def turn_to(self, control, tap):
        """Turns a form's pages to find a control, if need be."""
        for way in "earlier", "later":
            while control not in self["controls"] and way in self["controls"]:
                tap(self.centre(way))
