// Some apps turn a link's # into %23, which makes the game's part of it look like the name of a file.
const [beforeMark, ...afterMark] = (location.pathname + location.search).split("%23");
if (afterMark.length) {
  let fragment = afterMark.join("%23");
  try {
    if (!fragment.includes("=")) fragment = decodeURIComponent(fragment); // They encoded all the rest too.
  } finally {
    location.replace(`${location.origin}${beforeMark}#${fragment}`);
  }
}
