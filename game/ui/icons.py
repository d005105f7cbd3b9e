"""The Lucide icons that the game uses, by their names there. tools/fonts.py makes a font of just these."""

_NAMES = """
    arrow-down arrow-left arrow-right arrow-up bot calendar-days check chevron-left chevron-right circle-help
    clipboard-paste copy crop download ellipsis eye fast-forward film flag flame gift graduation-cap hand heart
    history house image-plus images info layout-grid lightbulb link lock maximize minus pause pencil play plus
    pointer rabbit redo-2 rotate-ccw rotate-cw settings share-2 shuffle sliders-horizontal snail step-forward timer
    trash-2 trending-up trophy turtle undo-2 upload volume-2 volume-x wand-sparkles x zap
"""
LETTERS = {name: chr(0xE000 + index) for index, name in enumerate(_NAMES.split())}
ARROWS = {"U": "arrow-up", "D": "arrow-down", "L": "arrow-left", "R": "arrow-right"}
