"""The Lucide icons that the game uses, by their names there. `./build.sh fonts` makes a font of just these."""

# Each name has its code point in Lucide's font, in hexadecimal. The tool says what it is for a name that has none.
_TABLE = """
    arrow-down=e042 arrow-left=e048 arrow-left-right=e24a arrow-right=e049 arrow-up=e04a bot=e1bb brush-cleaning=e666
    chart-no-axes-column=e068 check=e06c chevron-left=e06e chevron-right=e06f circle-help=e082 clipboard-list=e086
    clipboard-paste=e3e8 copy=e09e crop=e0ab download=e0b2 ellipsis=e0b6 eraser=e28f eye=e0ba fast-forward=e0bd
    film=e0d0 flag=e0d1 flame=e0d2 frame=e291 gamepad-2=e0df gift=e0e1 graduation-cap=e234 hand=e1d7 heart=e0f2
    history=e1f5 house=e0f5 image-plus=e1f7 images=e5c4 info=e0f9 keyboard=e284 layout-grid=e0ff lightbulb=e1c2
    link=e102 list=e106 lock=e10b maximize=e112 minimize=e11a minus=e11c moon=e11e pause=e12e pencil=e1f9 play=e13c
    plus=e13d pointer=e1e8 puzzle=e29c rabbit=e4f6 redo-2=e2a0 rotate-ccw=e148 rotate-cw=e149 settings=e154 share-2=e156
    shirt=e1ca shuffle=e15e sliders-horizontal=e29a snail=e4f8 step-forward=e3ea trash-2=e18e trending-up=e191
    trophy=e373 turtle=e4f9 undo-2=e2a1 upload=e19e user=e19f volume-2=e1ab volume-x=e1ac wand-sparkles=e357 x=e1b2
    zap=e1b4 zoom-in=e1b6 zoom-out=e1b7
"""
_ENTRIES = (entry.partition("=") for entry in _TABLE.split())
LETTERS = {name: chr(int(point or "0", 16)) for name, _, point in _ENTRIES}
ARROWS = {"U": "arrow-up", "D": "arrow-down", "L": "arrow-left", "R": "arrow-right"}
