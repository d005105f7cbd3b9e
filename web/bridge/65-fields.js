// The page's half of game/ui/text_field.py. Each field is a real one, so keyboards, input methods and Paste all work.

const isField = (element) => element.tagName === "TEXTAREA";

/** The mirror places it and labels it like any other control. */
function newField(id) {
  const { text, prompt, most, lines } = state.fields[id];
  const field = Object.assign(document.createElement("textarea"), { id, value: text, placeholder: prompt, dir: "auto" });
  let before = { value: text, start: 0, end: 0 };
  function remember(event) {
    if (!event.isComposing) before = { value: field.value, start: field.selectionStart, end: field.selectionEnd };
  }
  for (const type of ["beforeinput", "compositionstart"]) listen(field, type, remember);
  function report(event) {
    // `maxlength` would count an emoji twice, and cut a flag in half.
    const isTooLong = [...field.value].length > most || field.value.split("\n").length > lines;
    if (isTooLong && event.isComposing) return;
    if (isTooLong) {
      if (event.inputType === "insertFromPaste") refusal("That text is too long for this field.");
      field.value = before.value;
      field.setSelectionRange(before.start, before.end);
    }
    post("typed", id, field.value);
  }
  for (const type of ["input", "compositionend"]) listen(field, type, report);
  if (lines === 1) field.enterKeyHint = "done";
  return field;
}

watch(["fields"], () => {
  for (const { look } of Object.values(state.fields ?? {})) {
    for (const [name, value] of Object.entries(look)) mirror.style.setProperty(`--field-${name}`, value);
  }
});
