// The explorer's views. Text from the corpus only ever becomes text nodes.

const data = JSON.parse(document.getElementById("data").textContent);
const vectors = new Vectors(data.vectors);
const PARTS_OF_SPEECH = { n: "noun", v: "verb", a: "adjective", r: "adverb" };
const SENSES_OPEN = 5;
const NEIGHBOURS_MAPPED = 5;

// The words' rows of `vectors` come first, then the synsets'.
const synsets = data.synsets.map(([name, pos, lemmas, gloss, isNew], i) =>
  ({ name, pos, lemmas, gloss, isNew, row: data.words.length + i }));
const senses = data.senses.map(([synset, count, learned, examples]) =>
  ({ synset: synsets[synset], count, learned, examples }));
const words = data.words.map(([name, count, shares], row) => ({ name, count, shares, row }));
const byName = new Map();
for (const word of words) {
  byName.set(word.name, word);
  for (const [sense] of word.shares) senses[sense].synset.word ??= word;
}
const synsetByName = new Map(synsets.map((synset) => [synset.name, synset]));

const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const addressOf = (name) => `#word=${encodeURIComponent(name)}`;
const note = (text) => element("span", { className: "note" }, text);
const badge = (text, kind = "") => element("span", { className: `badge ${kind}` }, text);

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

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

function nearestWords(row, word, count) {
  return vectors.nearest(row, 0, words.length, count + 1)
    .filter((near) => near.row !== word.row).slice(0, count)
    .map(({ row, cosine }) => ({ ...words[row], title: `cosine about ${cosine.toFixed(2)}` }));
}

function nearestSenses(row, count) {
  return vectors.nearest(row, words.length, words.length + synsets.length, count)
    .map((near) => synsets[near.row - words.length])
    .map(({ name, gloss }) => ({ name, title: gloss }));
}

function quotation([sentence, start, end]) {
  const [text, file, line] = data.sentences[sentence];
  const characters = Array.from(text); // The offsets count code points.
  const part = (from, to) => characters.slice(from, to).join("");
  const path = data.files[file];
  const place = `${path.split("/").at(-1)}, ${/\.pdf$/i.test(path) ? "page" : "line"} ${line}`;
  return element("blockquote", {}, part(0, start), element("mark", {}, part(start, end)), part(end),
    " ", element("cite", { title: path }, place));
}

function senseCard(word, { synset, count, learned, examples }, share, open) {
  const hasVector = vectors.has(synset.row);
  const origin = learned ? "learned" : hasVector ? "inferred" : "no vector";
  const uses = share >= 0.01 ? `about ${Math.round(100 * share)}% of uses` : "under 1% of uses";
  const facts = [PARTS_OF_SPEECH[synset.pos], uses, counted(count, "link")].filter(Boolean);
  const card = element("details", { className: "card", open }, element("summary", {},
    element("b", {}, synset.name), " ", synset.isNew && badge("new sense", "new"), " ",
    badge(origin), " ", note(facts.join(" · ")), element("p", {}, synset.gloss)));
  const fill = () => {
    card.ontoggle = null;
    card.append(element("p", { className: "note" }, synset.lemmas), ...examples.map(quotation));
    if (!hasVector) return;
    card.append(chips("Words", nearestWords(synset.row, word, 8)));
    card.append(chips("Senses", nearestSenses(synset.row, 5)));
  };
  // Each search of the vectors takes a moment, so closed cards wait.
  if (open) fill();
  else card.ontoggle = fill;
  return card;
}

function mapOf(word, centres) {
  const points = centres.map(({ name, row }, group) => ({ label: name, row, group, sense: true }));
  const count = centres.length > 1 ? NEIGHBOURS_MAPPED : 3 * NEIGHBOURS_MAPPED;
  centres.forEach((centre, group) => {
    for (const { name, row } of nearestWords(centre.row, word, count)) {
      if (points.some((point) => point.row === row)) continue;
      points.push({ label: name, row, group, href: addressOf(name) });
    }
  });
  const map = element("div", {});
  showMap(map, points, vectors);
  return element("figure", {}, map,
    element("figcaption", {}, "Points with similar vectors lie close together."));
}

function wordView(word, chosen) {
  const shares = word.shares.map(([sense, share]) => [senses[sense], share]);
  shares.sort(([a], [b]) => (b.synset === chosen) - (a.synset === chosen));
  const centres = [];
  const cards = shares.map(([sense, share], rank) => {
    const card = senseCard(word, sense, share, rank < SENSES_OPEN);
    if (card.open && vectors.has(sense.synset.row)) {
      card.style.setProperty("--colour", `var(--c${centres.length})`);
      centres.push(sense.synset);
    }
    return card;
  });
  if (!cards.length) cards.push(element("p", {}, "The lexicon has no sense for this word."));
  const seen = word.count ? `Seen ${counted(word.count, "time")}` : "Too rare to train on";
  return [
    element("h2", {}, word.name),
    note(`${seen} · ${counted(shares.length, "sense")}`),
    chips("Nearest words", nearestWords(word.row, word, 10)),
    element("div", { className: "senses" },
      element("div", {}, ...cards), mapOf(word, centres.length ? centres : [word])),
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

function route() {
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
  byId("query").value = typed;
  suggest(typed);
  const missing = element("p", { role: "status" }, `“${typed}” is not on this page.`);
  byId("word").replaceChildren(...(word ? wordView(word, synset) : [missing]));
  scrollTo(0, 0);
}

byId("query").oninput = (event) => suggest(event.target.value);
byId("search").onsubmit = (event) => {
  event.preventDefault();
  location.hash = addressOf(byId("query").value.trim().toWellFormed());
};
addEventListener("hashchange", route);
route();
