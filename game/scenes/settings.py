"""Settings for the whole program. Each game has its own options too."""

from game.scenes.form import Form, Sheet
from game.ui.controls import Control
from game.ui.language import NAMES, say
from game.ui.theme import SMALL


class SettingsScene(Form):
    name = "settings"

    @property
    def title(self) -> str:
        return say("Settings")

    def fill(self, sheet: Sheet) -> None:
        stage = self.stage
        themes = {"auto": say("Auto"), "light": say("Light"), "dark": say("Dark"), "contrast": say("Contrast")}
        sheet.choices(say("Theme"), sheet.options_for("theme", themes))
        if font := stage.host.asset("fonts/names.ttf"):
            sheet.painter.look.typesetter.files["names"] = font
        names = {"auto": say("Auto"), **NAMES}
        languages = [
            control._replace(
                face="names" if code in NAMES else "wide",
                caption=control.label if font or code in ("auto", "en") else code,
            )
            for code, control in zip(names, sheet.options_for("language", names), strict=True)
        ]
        sheet.choices(say("Language"), languages)
        sheet.switch("sound", say("Sound"))
        if stage.host.preferences.touch:
            sheet.switch("vibration", say("Vibration"))
        sheet.switch("animation", say("Animation"))
        sheet.choices(
            say("Move to another device"),
            [
                Control("export", say("Export"), self._export, "download", "wide"),
                Control("import", say("Import"), None, "upload", "wide", errand=("import", "", "")),
            ],
        )
        note = say("Importing merges records. It replaces your settings, photo and games in progress.")
        sheet.note(note, size=SMALL, colour=sheet.painter.theme.muted)

    def _export(self) -> None:
        from game.player.transfer import exported

        host = self.stage.host
        host.save_file(f"tiles-and-tails-{host.calendar()[0]}.json", exported(self.stage.profile), say("Export"))
