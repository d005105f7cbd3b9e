"""Settings for the whole program. Each game has its own options too."""

from functools import partial

from game.host.protocol import Keeping
from game.languages import LANGUAGES
from game.player.preferences import ANIMATION, LANGUAGE, NAME, SOUND, SPEED_SOLVING, THEME, VIBRATION
from game.scenes.form import Form, Sheet
from game.scenes.navigation import Route
from game.scenes.safekeeping import install_control
from game.scenes.transferring import export
from game.ui.controls import Control
from game.ui.language import say


class SettingsScene(Form):
    name = "settings"

    @property
    def title(self) -> str:
        return say("Settings")

    def fill(self, sheet: Sheet) -> None:
        themes = {"auto": say("Auto"), "light": say("Light"), "dark": say("Dark"), "contrast": say("Contrast")}
        sheet.choices(say("Theme"), sheet.options_for(THEME, themes))
        sheet.choices(say("Language"), self._languages(sheet), across=4)
        name = Control(Route.NAME, say("Your name"), partial(self.stage.navigator.open, Route.NAME), "user", "wide")
        sheet.choices("", [name._replace(caption=self.stage.settings[NAME] or None)])
        sheet.switch(SOUND, say("Sound"))
        if self.stage.host.preferences.can_vibrate:
            sheet.switch(VIBRATION, say("Vibration"))
        sheet.switch(ANIMATION, say("Animation"))
        sheet.switch(SPEED_SOLVING, say("Speed-solving"))
        sheet.aside(say("Shows exact times, averages and other tools for those who race the clock."))
        if (host := self.stage.host).has_offline_copy:
            keep = Control("offline", say("Keep all pictures offline"), host.keep_everything, "images", "wide")
            sheet.choices("", [keep])
        sheet.choices(
            say("Move to another device"),
            [
                Control("export", say("Export"), partial(export, self.stage), "download", "wide"),
                Control("import", say("Import"), None, "upload", "wide", errand=("import", "", "")),
            ],
        )
        sheet.aside(say("Importing adds the file's games, photos and records to yours, and takes its settings."))
        if host.can_install:
            sheet.choices("", [install_control(say("Install the game"))._replace(icon="download", style="wide")])
            sheet.aside(say("A browser keeps an installed game's progress even when it is short of room."))
        if host.keeping is Keeping.UNTIL_QUIT:
            sheet.note(say("In this frame, Safari keeps your progress only until it quits."), say("Keep your progress"))
        elif host.keeping in (Keeping.A_WEEK, Keeping.APART):
            steps = say(
                "Safari deletes a site's saves after a week away, but spares an app on the Home Screen. To move there: "
                "Export, choose Share and Add to Home Screen, open the game from its icon, and Import."
            )
            sheet.note(steps, say("Keep your progress"))
        about = partial(self.stage.navigator.open, Route.ABOUT)
        sheet.choices("", [Control(Route.ABOUT, say("About"), about, "info", "wide")])

    def _languages(self, sheet: Sheet) -> list[Control]:
        """Lists each language by its own name, or by its code until the font with those names has arrived."""
        if font := self.stage.host.asset("fonts/names.ttf"):
            sheet.painter.look.typesetter.files["names"] = font
        names = {"auto": say("Auto"), **{code: language.name for code, language in LANGUAGES.items()}}
        return [
            control._replace(
                face="names" if code in LANGUAGES else "wide",
                caption=control.label if font or code == "auto" or not LANGUAGES[code].font else code,
            )
            for code, control in zip(names, sheet.options_for(LANGUAGE, names), strict=True)
        ]
