// Matching what people type, whatever its case, accents, hyphens, plurals and slips.

// Each character keeps its place, so a match in the result is a match in the text.
const ACCENTED = /[\u00c0-\u024f\u0370-\u03ff\u1e00-\u1fff]/g;
const fold = (text) => text.replace(ACCENTED, (letter) => letter.normalize("NFD")[0]).toLowerCase();

const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/['’]/g, "['’]");

// A pattern for each typed word, which finds it in folded text, singular or plural.
function patternsOf(typed) {
  return fold(typed.normalize("NFC")).split(/[\s_,\p{Pd}]+/u).filter(Boolean).map((word) => {
    const stem = word.replace(/(?<=...)(ies|es|s|e|y)$/, "");
    const start = /^\w\w?$/.test(word) ? "\\b" : ""; // A letter or two are inside too many words.
    return start + literally(stem) + (stem === word ? "(?:e?s)?" : "(?:ies|es|s|e|y|\\b)");
  });
}

// The text as nodes, with a mark around each match.
function highlighted(text, patterns) {
  if (!patterns.length) return [text];
  const nodes = [];
  let end = 0;
  for (const { 0: match, index } of fold(text).matchAll(new RegExp(patterns.join("|"), "g"))) {
    nodes.push(text.slice(end, index), element("mark", {}, text.slice(index, end = index + match.length)));
  }
  return [...nodes, text.slice(end)];
}

// The letters to add, drop, change or swap to make one word of the other.
function editDistance(a, b) {
  let [older, old, row] = [[], [], Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    [older, old, row] = [old, row, [i]];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] !== b[j - 1]));
      if (a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], older[j - 2] + 1);
    }
  }
  return row[b.length];
}
