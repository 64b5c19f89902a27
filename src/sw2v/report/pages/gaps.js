// Frequent nouns whose uses fit none of their senses.

const citeGap = citer(data.gaps.map((gap) => gap.file));

const gapNote = ({ name }) => data.gaps.some((gap) => gap.word === name && gap.isLikely) &&
  element("p", { className: "alert" },
    "Its uses in this text seem to fit none of these senses, so it is among the ", link("#gaps", "gaps"), ".");

function gapView({ word, count, score, tagged_as, tagged_gloss, nearest, example, file, line, other_example }) {
  const quoted = (text, source) =>
    text && element("blockquote", {}, ...highlighted(text, patternsOf(word)), " ", source);
  return element("div", { className: "entry" },
    element("dt", {}, link(addressOf({ word }), word),
      element("span", { className: "note" }, `score ${Number(score).toFixed(2)} · `,
        link(addressOf({ concordance: "", word }), counted(count, "use")))),
    element("dd", {},
      note(`Tagged for now as ${tagged_as}: ${tagged_gloss}`),
      quoted(example, citeGap(file, line)), quoted(other_example),
      chips("Near words", named(nearest.split(", ").filter(Boolean)))));
}
