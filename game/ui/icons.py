"""The Lucide icons that the game uses, by their names there. tools/fonts.py makes a font of just these."""

_NAMES = """
    arrow-down arrow-left arrow-right arrow-up bot calendar-days check chevron-left chevron-right circle-help
    clipboard-paste copy crop download fast-forward film flame hand heart house image-plus info lightbulb maximize
    minus pause play plus pointer rabbit redo-2 rotate-ccw rotate-cw settings share-2 shuffle sliders-horizontal
    snail step-forward trending-up trophy turtle undo-2 upload volume-2 volume-x wand-sparkles x zap
"""
LETTERS = {name: chr(0xE000 + index) for index, name in enumerate(_NAMES.split())}
ARROWS = {"U": "arrow-up", "D": "arrow-down", "L": "arrow-left", "R": "arrow-right"}
