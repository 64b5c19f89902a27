// The view of one word: its senses, their map, and its entries in the glossary.

const PARTS_OF_SPEECH = { n: "noun", v: "verb", a: "adjective", r: "adverb" };
const SENSES_OPEN = 4;
const POINTS_MAPPED = 36;
const NEIGHBOURS_MAPPED = 6;
const NEIGHBOURS_FOUND = 16;

const citeEntry = citer(data.entries.source);
const wordRows = [...data.isNeighbour.keys()].filter((row) => data.isNeighbour[row]);
const senseRows = [...synsetRows.values()];
const neighbours = new Map();

const named = (list) => list.map((name) => ({ name }));

// `view` is the part of the address that says where the links lead.
function chips(label, items, view = {}) {
  const links = items.map(({ name, title = "" }) =>
    element("a", { href: addressOf({ ...view, word: name }), title }, name));
  return element("p", { className: "chips", hidden: !links.length }, note(label), ...links);
}

// The words nearest to a word or synset, but for `word` itself.
function nearestWords({ row }, word, count) {
  if (!neighbours.has(row)) neighbours.set(row, vectors.nearest(row, wordRows, NEIGHBOURS_FOUND));
  return neighbours.get(row).filter((near) => near.row !== word.row).slice(0, count)
    .map(({ row, cosine }) => ({ name: names[row], row, title: `cosine about ${cosine.toFixed(2)}` }));
}

function nearestSenses({ row }, count) {
  return vectors.nearest(row, senseRows, count)
    .map((near) => synsetAt(data.mappedSynsets[near.row - data.mappedWords]))
    .map(({ name, gloss }) => ({ name, title: gloss }));
}

// A sense's own entry needs no definition, which would repeat its gloss.
function glossaryEntry(entry, hasDefinition) {
  const filter = { filter: entry.term };
  return element("div", { className: "from-glossary" },
    link(addressOf({ glossary: "", ...filter }), "In the glossary"), hasDefinition && `: ${entry.definition}`, " ",
    scoreBadge(entry), " ", link(`glossary.html${addressOf(filter)}`, element("small", {}, "correct it")),
    sourceOf(entry, citeEntry));
}

function senseCard(word, sense, own) {
  const { uses, count = uses, learned, synset, percent } = sense;
  const hasVector = vectors.has(synset.row);
  const share = word.senses.length > 1 && percent >= 0 && `${percent ? `about ${percent}` : "under 1"}% of uses`;
  const origin = learned ? "learned" : hasVector && "inferred";
  const facts = [PARTS_OF_SPEECH[synset.pos], share, counted(count, "mention"), origin];
  const card = element("details", { className: "card" }, element("summary", {},
    element("b", {}, synset.name), " ", synset.isNew && badge("new sense", "new"),
    element("p", {}, synset.gloss), note(facts.filter(Boolean).join(" · "))));
  // Each search of the vectors takes a moment, so closed cards wait.
  const fill = () => {
    if (card.children.length > 1) return;
    card.append(element("div", {},
      synset.lemmas.length > 1 && element("p", {}, note(`Lemmas: ${synset.lemmas.join(", ")}`)),
      ...own.map((entry) => glossaryEntry(entry, entry.definition !== synset.gloss)),
      ...examplesOf(sense).map(quotation),
      uses && element("p", { className: "note" }, link(
        addressOf({ concordance: "", word: word.name, synset: synset.name }), "Read its concordance")),
      ...(hasVector
        ? [chips("Near words", nearestWords(synset, word, 8)), chips("Near senses", nearestSenses(synset, 5))]
        : [element("p", { className: "note" }, "This page has no vector for it, so it is not on the map. Try ",
          command("neighbors", synset.name, "-m", `${data.run}/model`), ".")])));
  };
  return { card, synset, uses, fill };
}

function mapOf(word, centres) {
  const points = centres.map(({ name, row }, group) => ({ label: name, row, group, sense: true }));
  const count = centres.length > 1
    ? Math.min(NEIGHBOURS_MAPPED, Math.ceil(POINTS_MAPPED / centres.length)) : NEIGHBOURS_FOUND;
  centres.forEach((centre, group) => {
    const isNew = ({ row }) => !points.some((point) => point.row === row);
    for (const { name, row } of nearestWords(centre, word).filter(isNew).slice(0, count)) {
      points.push({ label: name, row, group, href: addressOf({ word: name }) });
    }
  });
  const map = element("div", {});
  showMap(map, points, vectors);
  const hint = word.senses.length > 1 ? "Open a sense to add it to the map. " : "";
  return [map, element("figcaption", {}, `${hint}Points with similar vectors lie close together.`)];
}

// `chosen` is the position of a synset to show first. The address may also name one.
function wordView({ word, chosen }, address) {
  const isChosen = ({ synset }) => synset.position === chosen || synset.name === address.get("synset");
  const defined = entriesOf(word);
  const means = (entry, { synset }) => entry.synset === synset.name;
  const cards = word.senses
    .toSorted((a, b) => isChosen(b) - isChosen(a))
    .map((sense) => senseCard(word, sense, defined.filter((entry) => means(entry, sense))));
  const others = defined.filter((entry) => !word.senses.some((sense) => means(entry, sense)));
  const figure = element("figure", {});
  let drawn;
  const update = () => {
    const open = cards.filter(({ card }) => card.open);
    if (drawn === (drawn = open.map(({ synset }) => synset.position).join())) return;
    const mapped = open.filter(({ synset }) => vectors.has(synset.row));
    for (const one of cards) {
      const group = mapped.indexOf(one);
      one.card.style.setProperty("--colour", group < 0 ? null : colourOf(group));
      if (one.card.open) one.fill();
    }
    const centres = mapped.length ? mapped.map((one) => one.synset) : [word].filter(({ row }) => vectors.has(row));
    figure.hidden = !centres.length;
    if (centres.length) figure.replaceChildren(...mapOf(word, centres));
  };
  const isUsed = word.senses.some((sense) => sense.uses);
  cards.forEach(({ card, uses }, rank) =>
    Object.assign(card, { open: !rank || (rank < SENSES_OPEN && (uses > 0 || !isUsed)), ontoggle: update }));
  update();
  const seen = word.count ? `Seen ${counted(word.count, "time")} in this form` : "Rare or absent in this form";
  const none = !cards.length && element("p", {}, "The lexicon has no sense for it. ",
    link(addressOf({ concordance: "", word: word.name }), "Read its uses"), ".");
  return [
    element("h2", {}, word.name),
    note(cards.length || word.count ? `${seen} · ${counted(cards.length, "sense")}` : "A term of the glossary"),
    chips("Near words", vectors.has(word.row) ? nearestWords(word, word, 10) : []),
    gapNote(word),
    ...others.map((entry) => glossaryEntry(entry, true)),
    element("div", { className: "senses" },
      element("div", {}, none, ...cards.map(({ card }) => card)), figure),
  ];
}
