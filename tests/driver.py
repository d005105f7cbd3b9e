"""Finds controls and cells in the published state, for the desktop's driver and the browser's alike."""


class Driver:
    """A subclass reads the state by key."""

    def centre(self, control):
        x, y, width, height = self["controls"][control]
        return x + width / 2, y + height / 2

    def cell(self, cell):
        (x, y, width, height), (columns, rows) = self["board"], self["size"]
        return x + (cell % columns + 0.5) * width / columns, y + (cell // columns + 0.5) * height / rows

    def bring_out(self, control):
        """Opens More, or scrolls, to find a control."""
        if control not in self["order"] and "more" in self["controls"]:
            self.press("more")
        for way in -1, 1:
            while control in self["order"] and control not in self["controls"]:
                before = self["scroll"]
                self.turn_page(way)
                if self["scroll"] == before:
                    break
