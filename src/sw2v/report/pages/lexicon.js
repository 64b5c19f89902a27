// The explorer's tables, and look-up in them. They are too long to make an object of every row.

const data = await unpack(byId("data").textContent);
const vectors = new Vectors(JSON.parse(byId("vectors").textContent));
const entries = rowsOf(data.entries);
const SUGGESTIONS = 8;

// Where runs of these lengths start when laid end to end, and then their total.
function startsOf(lengths) {
  const starts = new Int32Array(lengths.length + 1);
  lengths.forEach((length, i) => { starts[i + 1] = starts[i] + length; });
  return starts;
}

const run = (starts, i) => Array.from({ length: starts[i + 1] - starts[i] }, (_, step) => starts[i] + step);
const meaningStarts = startsOf(data.words.meanings);
const senseStarts = startsOf(data.synsets.senses);
const synsetOfSense = new Int32Array(data.senses.lemma.length);
data.synsets.senses.forEach((_, i) => synsetOfSense.fill(i, senseStarts[i], senseStarts[i + 1]));
// The words' rows of `vectors` come first, then the synsets'.
const synsetRows = new Map(data.mappedSynsets.map((synset, i) => [synset, data.mappedWords + i]));

// A glossary's terms can be looked up even if the model has nothing for them.
const variantsOf = (entry) => entry.variants.split(" | ").filter(Boolean).map(keyOf);
const entriesByWord = new Map();
for (const entry of entries) {
  for (const word of new Set([entry.word, keyOf(entry.term), ...variantsOf(entry)])) {
    entriesByWord.set(word, [...entriesByWord.get(word) ?? [], entry]);
  }
}
const names = data.words.name.concat([...entriesByWord.keys()]);
let folded;
const foldedNames = () => folded ??= names.map((name) => fold(name).replaceAll("_", " "));

// Close to the tokeniser's `normalise`, which is enough for a search box.
function keyOf(typed) {
  const text = (data.lowercase ? typed.toLowerCase() : typed).normalize("NFC").replaceAll("’", "'");
  return text.replace(/(?<=\S)'s\b/g, " 's").replace(/[\s_\p{Pd}/,;:!?()"“”]+/gu, " ").trim();
}

function synsetAt(position) {
  const lemmas = run(senseStarts, position).map((sense) => data.senses.lemma[sense]);
  const isNew = position >= data.firstNew;
  return { ...rowAt(data.synsets, position), lemmas, isNew, row: synsetRows.get(position) };
}

const senseAt = (position) => ({ ...rowAt(data.senses, position), synset: synsetAt(synsetOfSense[position]) });

function wordAt(position) {
  const meanings = position < data.words.name.length ? run(meaningStarts, position) : [];
  return {
    name: names[position],
    count: data.words.count[position],
    row: position < data.mappedWords ? position : undefined,
    senses: meanings.map((i) => rowAt(data.meanings, i))
      .map(({ sense, count, percent }) => ({ ...senseAt(sense), count, percent })),
  };
}

function sensesOfLemma(lemma) {
  const wanted = lemma.replaceAll("_", " ").toLowerCase();
  const found = [];
  data.senses.lemma.forEach((other, i) => {
    if (other.length === wanted.length && other.toLowerCase() === wanted) found.push(senseAt(i));
  });
  return found;
}

// A form of the text or else a lemma, which may be too long to be looked for in text.
function findWord(typed) {
  const positions = [typed, typed.toLowerCase(), keyOf(typed), keyOf(typed).replaceAll(" ", "_")]
    .map((name) => names.indexOf(name)).filter((at) => at >= 0);
  const position = positions.find((at) => data.words.count[at]) ?? positions[0];
  const word = position === undefined ? undefined : wordAt(position);
  if (word?.senses.length || (word?.count && !word.name.includes(" "))) return word; // "me" is not Maine.
  const senses = sensesOfLemma(typed);
  return senses.length ? { name: typed.replaceAll("_", " "), ...word, senses } : word;
}

// For `bank.n.01`, `bank.n.01.bank`, or `bank.n.02`: as in NLTK, the second noun sense of "bank".
function findSense(typed) {
  const name = typed.toLowerCase().replaceAll(" ", "_");
  const [, stem, pos, number, lemma] = /^(.+)\.([nvars])\.(\d+)(?:\.(.+))?$/.exec(name) ?? [];
  const spellings = [typed, name, `${stem}.${pos}.${number}`];
  let synset = spellings.map((one) => data.synsets.name.indexOf(one)).find((at) => at >= 0);
  if (stem) {
    synset ??= sensesOfLemma(stem)
      .find((sense) => sense.synset.pos === pos && sense.rank === number - 1)?.synset.position;
  }
  if (synset === undefined) return undefined;
  const senses = run(senseStarts, synset).map(senseAt);
  const wanted = (lemma ?? stem)?.replaceAll("_", " ");
  return senses.find((sense) => sense.lemma.toLowerCase() === wanted) ?? senses[0];
}

// The word for what was typed, and the position of the synset if one was named.
function lookUp(typed) {
  const sense = !names.includes(typed) && findSense(typed);
  if (sense) {
    const [word, chosen] = [findWord(sense.lemma), sense.synset.position];
    const hasIt = word.senses.some(({ synset }) => synset.position === chosen);
    return { word: hasIt ? word : { name: sense.lemma, senses: sensesOfLemma(sense.lemma) }, chosen };
  }
  const word = findWord(typed);
  if (word) return { word };
  const unaccented = foldedNames().indexOf(fold(keyOf(typed)));
  return unaccented < 0 ? {} : { word: wordAt(unaccented) };
}

// The best names by `distance`, which is undefined for those that are no match. Ties go to the commoner.
function bestNames(distance) {
  const found = [];
  foldedNames().forEach((name, i) => {
    const far = data.words.isGenerated[i] ? undefined : distance(name);
    if (far !== undefined) found.push({ far, key: name, name: names[i], count: data.words.count[i] ?? 0 });
  });
  found.sort((a, b) => a.far - b.far || b.count - a.count);
  const alike = Map.groupBy(found.slice(0, 3 * SUGGESTIONS), ({ key }) => key);
  return [...alike.values()].slice(0, SUGGESTIONS).map(([first]) => first.name);
}

function namesHolding(typed) {
  const key = fold(keyOf(typed));
  return bestNames((name) => name !== key && name.includes(key) ? Number(!name.startsWith(key)) : undefined);
}

// What may have been meant: a lemma's synsets, close spellings, or the words of a phrase.
function namesLike(typed) {
  const stem = /^(.+?)\.\w\b/.exec(typed)?.[1];
  const synsets = stem ? sensesOfLemma(stem).map(({ synset }) => synset.name) : [];
  if (synsets.length) return synsets.slice(0, SUGGESTIONS);
  const key = fold(keyOf(typed));
  const most = key.length > 5 ? 2 : 1;
  const close = bestNames((name) => {
    // The distance is slow, so it sees only names of about this length that begin or end alike.
    if (Math.abs(name.length - key.length) > most) return undefined;
    if (name[0] !== key[0] && name.at(-1) !== key.at(-1)) return undefined;
    const distance = editDistance(name, key);
    return distance <= most ? distance : undefined;
  });
  return [...new Set([...close, ...key.split(" ").filter((word) => word.length > 2 && names.includes(word))])];
}

// As in Python: the senses of the word as a lemma, or else of the lemmas that it is a form of.
function ownSenses({ name, senses }) {
  const own = senses.filter((sense) => keyOf(sense.lemma) === keyOf(name));
  return own.length ? own : senses;
}

// The entries for a word and, if it is inflected, for its lemmas.
function entriesOf(word) {
  const keys = [keyOf(word.name), ...word.senses.map((sense) => keyOf(sense.lemma))];
  return [...new Set(keys.flatMap((key) => entriesByWord.get(key) ?? []))];
}
