// Frequent words whose uses fit none of their senses.

const gapNote = ({ name }) => data.gaps.some((gap) => gap.word === name) && element("p", { className: "alert" },
  "Its uses in this text fit none of these senses well, so it is among the ", link("#gaps", "gaps"), ".");

const citeGap = citer(data.gaps.map((gap) => gap.source));

const gapView = ({ word, count, score, synset, gloss, nearest, example, source, line }) =>
  element("div", { className: "entry" },
    element("dt", {}, link(addressOf({ word }), word),
      element("span", { className: "note" }, `score ${Number(score).toFixed(2)} · `,
        link(addressOf({ concordance: "", word }), counted(Number(count), "use")))),
    element("dd", {},
      element("blockquote", {}, ...highlighted(example, patternsOf(word)), " ", citeGap(source, line)),
      chips("Near words", named(nearest.split(/,\s*/).filter(Boolean))),
      synset && note(`Tagged for now as ${synset}: ${gloss}`)));
