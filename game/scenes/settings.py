"""Settings for the whole program. Each game has its own options too."""

from functools import partial

from game.scenes.form import Form, Sheet, option
from game.ui.controls import Control
from game.ui.language import NAMES, say
from game.ui.theme import SMALL


class SettingsScene(Form):
    name = "settings"

    @property
    def title(self) -> str:
        return say("Settings")

    def fill(self, sheet: Sheet) -> None:
        stage, settings, change = self.stage, self.stage.settings, self.stage.profile.change
        themes = {"auto": say("Auto"), "light": say("Light"), "dark": say("Dark"), "contrast": say("Contrast")}
        sheet.choices(
            say("Theme"),
            [
                option(f"theme-{name}", label, settings.theme == name, partial(change, theme=name))
                for name, label in themes.items()
            ],
        )
        if font := stage.host.asset("fonts/names.ttf"):
            sheet.painter.look.typesetter.files["names"] = font
        languages = [
            option(f"language-{code}", label, settings.language == code, partial(change, language=code))._replace(
                face="names" if code in NAMES else "wide", caption=label if font or code in ("auto", "en") else code
            )
            for code, label in {"auto": say("Auto"), **NAMES}.items()
        ]
        sheet.choices(say("Language"), languages)
        sheet.switch("sound", say("Sound"), settings.sound, lambda on: change(sound=on))
        if stage.host.preferences.touch:
            sheet.switch("vibration", say("Vibration"), settings.vibration, lambda on: change(vibration=on))
        sheet.switch("animation", say("Animation"), settings.animation, lambda on: change(animation=on))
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
