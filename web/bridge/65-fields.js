// The page's half of game/ui/text_field.py. Each field is a real one, so keyboards, input methods and Paste all work.

const isField = (element) => element.tagName === "TEXTAREA";

/** The mirror places it and labels it like any other control. */
function newField(id) {
  const { text, prompt, most } = state.fields[id];
  const field = Object.assign(document.createElement("textarea"), { id, value: text, placeholder: prompt, dir: "auto" });
  function report(event) {
    const letters = [...field.value]; // `maxlength` would count an emoji twice.
    if (letters.length > most && !event.isComposing) field.value = letters.slice(0, most).join("");
    post("typed", id, field.value);
  }
  for (const type of ["input", "compositionend"]) listen(field, type, report);
  return field;
}

watch(["fields"], () => {
  for (const { look } of Object.values(state.fields ?? {})) {
    for (const [name, value] of Object.entries(look)) mirror.style.setProperty(`--field-${name}`, value);
  }
});
