from array import array

import pytest

from game.ui.motion import Swipe
from game.ui.sound import VIBRATION_MS, Speaker, samples
from game.ui.theme import ON_SCHEME, SCHEME, THEMES, theme_for
from tests.desk import pygame


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (c / 255 for c in colour)
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("colour", [None, (0, 0, 0), (255, 255, 255), (255, 255, 0), (0, 0, 255), (200, 30, 90)])
@pytest.mark.parametrize("role", ["accent", "tint"])
def test_text_stands_out_whatever_the_sites_accent_or_the_pictures_colour(name, colour, role):
    theme = theme_for(name, **{role: colour})
    pairs = [(ink, ground) for ink in (theme.ink, theme.muted, theme.accent) for ground in (theme.ground, theme.panel)]
    pairs += [
        (theme.on_accent, theme.accent),
        (theme.ink, theme.tray),
        *((ON_SCHEME, c) for c in (*SCHEME, theme.tile)),
    ]
    assert min(contrast(*pair) for pair in pairs) >= (7 if name == "contrast" else 4.5)


@pytest.mark.parametrize("name", VIBRATION_MS)
def test_a_sound_is_short_audible_and_ends_without_a_click(name):
    wave = array("h", samples(name))
    assert len(wave) < 22_050 and max(wave) > 3000 and abs(wave[-1]) < 50


def test_with_no_sound_device_it_is_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    speaker = Speaker(512)
    speaker.play("move")
    assert speaker.silent


def test_a_slanting_swipe_does_not_flicker():
    swipe = Swipe(0, 0)
    stroke = [(16, 12), (28, 28), (44, 40), (56, 56), (57, 80)]
    assert [swipe.moved(*point) for point in stroke] == ["R", None, None, None, "D"]
