"""The Lucide icons that the game uses, by their names there. tools/fonts.py makes a font of just these."""

_NAMES = """
    arrow-down arrow-left arrow-left-right arrow-right arrow-up bot chart-no-axes-column check
    chevron-left chevron-right circle-help clipboard-list clipboard-paste copy crop download ellipsis eraser eye
    fast-forward film flag flame gamepad-2 gift graduation-cap hand heart history house image-plus images info
    keyboard layout-grid lightbulb link list lock maximize minus moon pause pencil play plus pointer rabbit redo-2
    rotate-ccw rotate-cw settings share-2 shirt shuffle sliders-horizontal snail step-forward trash-2
    trending-up trophy turtle undo-2 upload volume-2 volume-x wand-sparkles x zap
"""
LETTERS = {name: chr(0xE000 + index) for index, name in enumerate(_NAMES.split())}
ARROWS = {"U": "arrow-up", "D": "arrow-down", "L": "arrow-left", "R": "arrow-right"}
