// The explorer's views.

// Set first, so that a word entered while the data unpacks is not lost.
byId("query").onkeydown = ({ key, isComposing, target }) => {
  if (key === "Enter" && !isComposing) location.hash = addressOf(target.value.trim());
};

const packed = new Blob([bytesOf(byId("data").textContent)]).stream();
const data = await new Response(packed.pipeThrough(new DecompressionStream("deflate"))).json();
const vectors = new Vectors(JSON.parse(byId("vectors").textContent));
const PARTS_OF_SPEECH = { n: "noun", v: "verb", a: "adjective", r: "adverb" };
const SENSES_OPEN = 4;
const COLOURS = 6;
const NEIGHBOURS_MAPPED = 6;
const NEIGHBOURS_FOUND = 16;

// The words' rows of `vectors` come first, then the synsets'.
const words = rowsOf(data.words, (row) => ({ row, meanings: [] }));
const synsets = rowsOf(data.synsets, (position) => ({ row: words.length + position }));
const senses = rowsOf(data.senses, () => ({ examples: [] }));
const sentences = rowsOf(data.sentences);
for (const example of rowsOf(data.examples)) senses[example.sense].examples.push(example);
for (const { word, sense, share } of rowsOf(data.meanings)) {
  const synset = synsets[senses[sense].synset];
  words[word].meanings.push({ sense: senses[sense], synset, share });
  synset.word ??= words[word];
}
const byName = new Map(words.map((word) => [word.name, word]));
const synsetByName = new Map(synsets.map((synset) => [synset.name, synset]));
const cite = citer(data.files);

// Close to the tokeniser's `normalise`, which is enough for a search box.
function keyOf(typed) {
  const text = (data.lowercase ? typed.toLowerCase() : typed).normalize("NFC");
  return text.replace(/['’]s\b/g, " 's").replace(/[\s_-]+/g, " ").trim();
}

function chips(label, items) {
  const links = items.map(({ name, title = "" }) =>
    element("a", { href: addressOf(name), title }, name));
  return element("p", { className: "chips", hidden: !links.length }, note(label), ...links);
}

// The words nearest to a word or synset, but for `word` itself.
function nearestWords(centre, word, count) {
  centre.nearest ??= vectors.nearest(centre.row, 0, words.length, NEIGHBOURS_FOUND);
  return centre.nearest.filter((near) => near.row !== word.row).slice(0, count)
    .map(({ row, cosine }) => ({ ...words[row], title: `cosine about ${cosine.toFixed(2)}` }));
}

function nearestSenses(row, count) {
  return vectors.nearest(row, words.length, words.length + synsets.length, count)
    .map((near) => synsets[near.row - words.length])
    .map(({ name, gloss }) => ({ name, title: gloss }));
}

function quotation({ sentence, start, end }) {
  const { text, file, line } = sentences[sentence];
  const characters = Array.from(text); // The offsets count code points.
  const part = (from, to) => characters.slice(from, to).join("");
  return element("blockquote", {}, part(0, start), element("mark", {}, part(start, end)), part(end),
    " ", cite(data.files[file], line));
}

function senseCard(word, { sense: { count, learned, examples }, synset, share }) {
  const hasVector = vectors.has(synset.row);
  const origin = learned ? "learned" : hasVector ? "inferred" : "no vector";
  const uses = share >= 0.01 ? `about ${Math.round(100 * share)}% of uses` : "under 1% of uses";
  const facts = [PARTS_OF_SPEECH[synset.pos], uses, counted(count, "link"), origin];
  const card = element("details", { className: "card" }, element("summary", {},
    element("b", {}, synset.name), " ", synset.isNew && badge("new sense", "new"),
    element("p", {}, synset.gloss), note(facts.filter(Boolean).join(" · "))));
  // Each search of the vectors takes a moment, so closed cards wait.
  const fill = () => {
    if (card.children.length > 1) return;
    const synonyms = synset.lemmas.includes(",") && element("p", {}, note(`Lemmas: ${synset.lemmas}`));
    card.append(element("div", {}, synonyms, ...examples.map(quotation),
      hasVector && chips("Near words", nearestWords(synset, word, 8)),
      hasVector && chips("Near senses", nearestSenses(synset.row, 5))));
  };
  return { card, synset, fill };
}

function mapOf(word, centres) {
  const points = centres.map(({ name, row }, group) => ({ label: name, row, group, sense: true }));
  const count = centres.length > 1 ? NEIGHBOURS_MAPPED : NEIGHBOURS_FOUND;
  centres.forEach((centre, group) => {
    const isNew = ({ row }) => !points.some((point) => point.row === row);
    for (const { name, row } of nearestWords(centre, word).filter(isNew).slice(0, count)) {
      points.push({ label: name, row, group, href: addressOf(name) });
    }
  });
  const map = element("div", {});
  showMap(map, points, vectors);
  return [map, element("figcaption", {},
    "Open a sense to add it to the map. Points with similar vectors lie close together.")];
}

function wordView(word, chosen) {
  const cards = word.meanings
    .toSorted((a, b) => (b.synset === chosen) - (a.synset === chosen))
    .map((meaning) => senseCard(word, meaning));
  const figure = element("figure", {});
  let drawn;
  const update = () => {
    const open = cards.filter(({ card }) => card.open);
    if (drawn === (drawn = open.map(({ synset }) => synset.row).join())) return;
    const mapped = open.filter(({ synset }) => vectors.has(synset.row)).slice(0, COLOURS);
    for (const one of cards) {
      const group = mapped.indexOf(one);
      one.card.style.setProperty("--colour", group < 0 ? null : `var(--c${group})`);
      if (one.card.open) one.fill();
    }
    figure.replaceChildren(...mapOf(word, mapped.length ? mapped.map((one) => one.synset) : [word]));
  };
  cards.forEach(({ card }, rank) => Object.assign(card, { open: rank < SENSES_OPEN, ontoggle: update }));
  update();
  const seen = word.count ? `Seen ${counted(word.count, "time")}` : "Too rare to train on";
  const none = !cards.length && element("p", {}, "The lexicon has no sense for this word.");
  return [
    element("h2", {}, word.name),
    note(`${seen} · ${counted(cards.length, "sense")}`),
    chips("Near words", nearestWords(word, word, 10)),
    element("div", { className: "senses" },
      element("div", {}, none, ...cards.map(({ card }) => card)), figure),
  ];
}

function suggest(typed) {
  const key = keyOf(typed).toLowerCase();
  const place = (word) => word.name.toLowerCase().indexOf(key);
  const matches = key && words.filter((word) => place(word) >= 0 && word.name !== key)
    .sort((a, b) => (place(a) > 0) - (place(b) > 0) || b.count - a.count).slice(0, 8);
  byId("suggestions").replaceChildren(matches
    ? chips("Also", matches) : chips("Try", data.suggested.map((name) => ({ name }))));
}

function route(event) {
  const address = new URLSearchParams(location.hash.slice(1));
  for (const view of ["words", "glossary"]) {
    const shown = address.has("glossary") === (view === "glossary");
    byId(`${view}-view`).hidden = !shown;
    byId(`${view}-tab`).ariaCurrent = shown ? "page" : null;
  }
  if (address.has("glossary")) return;
  const typed = address.get("word") ?? "";
  const name = typed || data.suggested[0] || words[0].name;
  const synset = synsetByName.get(name);
  const word = byName.get(name) ?? synset?.word ?? byName.get(keyOf(name));
  if (typed || event) byId("query").value = typed;
  suggest(typed);
  const missing = element("p", { role: "status" }, `“${typed}” is not on this page.`);
  byId("word").replaceChildren(...(word ? wordView(word, synset) : [missing]));
  scrollTo(0, 0);
}

byId("query").oninput = (event) => suggest(event.target.value);
addEventListener("hashchange", route);
route();
