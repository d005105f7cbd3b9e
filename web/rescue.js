// Some apps turn a link's # into %23, which makes the game's part of it look like the name of a file.
// A host may refuse an address as long as a gift's before this page is reached. Pasting it into the game still works.
const [beforeMark, ...afterMark] = (location.pathname + location.search).split("%23");
if (afterMark.length) {
  let fragment = afterMark.join("%23");
  try {
    if (!fragment.includes("=")) fragment = decodeURIComponent(fragment); // They encoded all the rest too.
  } finally {
    location.replace(`${location.origin}${beforeMark}#${fragment}`);
  }
}
