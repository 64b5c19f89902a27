// The sentences that the page holds, and the mentions in them.

const EXAMPLES = 2;
const QUOTABLE_LENGTHS = [40, 280];
const CONTEXT = 200;

const cite = citer(data.files);
const mentionStarts = startsOf(data.quoted);
const sentenceOfMention = startsOf(data.mentions.step).subarray(1);
const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];

// Each has `sentence`, `synset`, `percent`, and `start` and `length` in bytes.
const mentionsOf = ({ position, synset }) => run(mentionStarts, position)
  .map((i) => ({ ...rowAt(data.mentions, i), sentence: sentenceOfMention[i], synset }));

// For a word or phrase that is never tagged.
function mentionsSpelt(name) {
  const spelling = name.split(/[\s_]/).filter(Boolean).map(literally).join("[\\s_\\p{Pd}]*");
  if (!spelling) return [];
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${spelling}(?![\\p{L}\\p{N}])`, data.lowercase ? "giu" : "gu");
  const bytes = (text) => encoder.encode(text).length;
  return data.sentences.text.flatMap((text, sentence) => text.search(pattern) < 0 ? []
    : [...text.matchAll(pattern)].map(
      (match) => ({ sentence, start: bytes(text.slice(0, match.index)), length: bytes(match[0]) })));
}

// A mention's `left`, `text` and `right`, with its `file` and `line`.
function contextOf({ sentence, start, length }) {
  const { text, file, line } = rowAt(data.sentences, sentence);
  const bytes = encoder.encode(text);
  const [left, middle, right] = [[0, start], [start, start + length], [start + length]]
    .map((span) => decoder.decode(bytes.subarray(...span)));
  return {
    left: left.length > CONTEXT ? `…${left.slice(-CONTEXT).replace(/^\S*\s/, " ")}` : left,
    text: middle,
    right: right.length > CONTEXT ? `${right.slice(0, CONTEXT).replace(/\s\S*$/, " ")}…` : right,
    file: data.files[file],
    line: line + left.split("\n").length - 1,
  };
}

// The surest mentions in different sentences, those of a good length first.
function examplesOf(sense) {
  const textOf = ({ sentence }) => data.sentences.text[sentence];
  const merit = (mention) => {
    const { length } = textOf(mention);
    return mention.percent + 100 * (QUOTABLE_LENGTHS[0] <= length && length <= QUOTABLE_LENGTHS[1]);
  };
  const best = mentionsOf(sense).filter(({ percent }) => percent >= 50).sort((a, b) => merit(b) - merit(a));
  return [...Map.groupBy(best, textOf).values()].slice(0, EXAMPLES).map(([first]) => first);
}

function quotation(mention) {
  const { left, text, right, file, line } = contextOf(mention);
  return element("blockquote", {}, left, element("mark", {}, text), right, " ", cite(file, line));
}
