"""The list of the player's own fields."""

from functools import partial

from game.chance import SEEDS
from game.games.snake import names
from game.games.snake.choices import colours_of
from game.games.snake.editor import drafts
from game.games.snake.editor.editor_screen import EditorScreen
from game.games.snake.editor.own_fields import MOST_FIELDS, OwnField, OwnFields
from game.games.snake.editor.samples import Sample, samples
from game.games.snake.editor.trying import share_control, try_field
from game.games.snake.miniatures import paint_miniature
from game.player.spec import AnySpec
from game.refusal import Refusal
from game.scenes.form import Form, Sheet
from game.scenes.stage import Stage
from game.snake.layout import Layout
from game.ui.box import Box
from game.ui.controls import Control, in_row
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import SMALL, TOUCH

_ROW_HEIGHT, _PICTURE_WIDTH = 112, 72


def reopen_field(stage: Stage, spec: AnySpec, name: str, is_tried: bool) -> None:
    """A field in which nothing has been drawn yet is not stored, so after a reload it begins again."""
    field = OwnFields(stage.profile).find(name) or OwnField(drafts.fresh(stage.profile.draw(SEEDS)))
    if is_tried:
        try_field(stage, spec, name, field)
    else:
        stage.navigator.push(EditorScreen(stage, spec, name, field))


class FieldsForm(Form):
    name = "fields"
    most_columns = 1
    widest_column = 680
    shows_undo = True

    def __init__(self, stage: Stage, spec: AnySpec) -> None:
        super().__init__(stage)
        self._spec, self._fields = spec, OwnFields(stage.profile)

    @property
    def place(self) -> str:
        return f"snake {self.name}"

    @property
    def title(self) -> str:
        return say("My fields")

    def main_control(self) -> Control:
        return Control("new", say("New field"), self._new, "plus", "primary")

    def _new(self, sample: Layout | None = None) -> None:
        if len(self._fields.all()) >= MOST_FIELDS:
            raise Refusal("You can keep {count} fields. Delete one to make room.", count=MOST_FIELDS)
        self._edit(self._fields.new_name(), OwnField(sample or drafts.fresh(self.stage.profile.draw(SEEDS))))

    def _edit(self, name: str, field: OwnField) -> None:
        self.stage.navigator.push(EditorScreen(self.stage, self._spec, name, field))

    def _remove(self, name: str, field: OwnField) -> None:
        self._fields.remove(name)
        self.stage.profile.removals.add("field", partial(self._fields.put, name, field))

    def fill(self, sheet: Sheet) -> None:
        fields = self._fields.all()
        if not fields:
            sheet.note(say("Draw a field of your own, beat it, and send it to a friend as a link."))
        for number, (name, field) in enumerate(fields.items(), 1):
            sheet.add(_ROW_HEIGHT, partial(self._row, sheet.painter, number, name, field))
        cards = [
            Control(
                f"sample-{each.id}", each.name, partial(self._new, each.layout), art=partial(self._paint_sample, each)
            )
            for each in samples()
        ]
        sheet.choices(
            say("Start from a sample"), cards, min(sheet.height - 70, (sheet.width / len(cards) - 16) * 17 / 11 + 29)
        )

    def _paint_sample(self, sample: Sample, painter: Painter, box: Box) -> None:
        colours = colours_of(self.stage, OwnField(sample.layout).setup)
        paint_miniature(painter, box, sample.layout, partial(drafts.preview, sample.layout), colours)

    def _row(self, painter: Painter, number: int, name: str, field: OwnField, box: Box) -> list[Control]:
        picture, rest = box.cut_left(_PICTURE_WIDTH, 10)
        buttons, words = rest.cut_bottom(TOUCH + 4)
        goal, standing = words.cut_top(words.h - 20, 0)
        steps = field.steps_to_beat
        words_of_title = [f"{number}. {names.goal_text(field.layout)}", *map(names.twist_name, field.layout.twists[:2])]
        painter.paragraph(" · ".join(words_of_title), goal, align=0)
        beaten = say("Beaten in {steps}", steps=names.steps_text(steps)) if steps else say("Not beaten yet")
        painter.text(beaten, standing, SMALL, painter.theme.muted, align=0)
        edit = partial(self._edit, name, field)
        tools = [
            Control(f"try-{number}", say("Play"), partial(try_field, self.stage, self._spec, name, field), "play"),
            share_control(self.stage, f"share-{number}", field),
            Control(f"save-{number}", say("Save file"), partial(self._save_file, number, field), "download"),
            Control(f"delete-{name}", say("Delete"), partial(self._remove, name, field), "trash-2", repeats=False),
        ]
        art = partial(self._paint_picture, field)
        controls = [
            Control(f"edit-{number}", say("Edit"), edit, style="area", box=picture, art=art),
            *in_row(tools, buttons),
        ]
        return [each._replace(label=f"{each.label} {number}", caption=each.label) for each in controls]

    def _save_file(self, number: int, field: OwnField) -> None:
        self.stage.host.save_file(f"snake-field-{number}.txt", field.stage_text, say("Save file"))

    def _paint_picture(self, field: OwnField, painter: Painter, box: Box) -> None:
        colours = colours_of(self.stage, field.setup)
        paint_miniature(painter, box, field.layout, partial(drafts.preview, field.layout), colours)
        badge = Box(box.right - 28, box.bottom - 28, 24, 24)
        painter.panel(badge, radius=12)
        painter.icon("pencil", *badge.centre, 14, painter.theme.ink)
