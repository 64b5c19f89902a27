// The uses of a word, sense or synset, one a line.

const LINES_IN_A_PAGE = 100;
const WORDS_SORTED = 3;
const LAST = "\uffff";

const inText = (a, b) => a.sentence - b.sentence || a.start - b.start;
const wordsOf = (text) => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

function byWords(mentions, wordsBeside) {
  for (const mention of mentions) {
    mention.key = wordsBeside(contextOf(mention)).slice(0, WORDS_SORTED).join(" ") || LAST;
  }
  return mentions.sort((a, b) => (a.key > b.key) - (a.key < b.key) || inText(a, b));
}

const ORDERS = new Map([
  ["confidence", ["confidence", (all) => all.sort((a, b) => b.percent - a.percent || inText(a, b))]],
  ["left", ["the words before", (all) => byWords(all, ({ left }) => wordsOf(left).reverse())]],
  ["right", ["the words after", (all) => byWords(all, ({ right }) => wordsOf(right))]],
  ["source", ["place in the text", (all) => all.sort(inText)]],
]);

function lineOf(mention) {
  const { left, text, right, file, line } = contextOf(mention);
  const tag = mention.synset && note(`${mention.percent}% ${mention.synset.name} ·`);
  const node = element("div", { className: "line", tabIndex: 0, onclick: () => node.classList.toggle("whole") },
    element("span", { className: "left" }, element("span", {}, left)),
    element("span", { className: "right" }, element("mark", {}, text), right),
    element("span", { className: "place" }, tag, " ", cite(file, line)));
  return node;
}

function linesOf(mentions) {
  const lines = element("div", { className: "lines" });
  const more = element("button", {}, "Show more");
  more.onclick = () => {
    lines.append(...mentions.slice(lines.children.length, lines.children.length + LINES_IN_A_PAGE).map(lineOf));
    more.hidden = lines.children.length === mentions.length;
  };
  more.onclick();
  return [lines, more];
}

function concordanceView({ word, chosen }, address) {
  const wordSenses = chosen === undefined ? ownSenses(word) : run(senseStarts, chosen).map(senseAt);
  const picked = word.senses.find(({ synset }) => synset.name === address.get("synset"));
  const senses = picked ? [picked] : wordSenses;
  const uses = senses.reduce((sum, sense) => sum + sense.uses, 0);
  const held = uses || picked || chosen !== undefined ? senses.flatMap(mentionsOf) : mentionsSpelt(word.name);

  const comparison = comparisonIn(address);
  const group = comparison?.labels.indexOf(address.get("group")) ?? -1;
  const mentions = held.filter(({ sentence }) => group < 0 || comparison.ofSentences[sentence] === group);
  (ORDERS.get(address.get("sort")) ?? ORDERS.get("confidence"))[1](mentions);

  const used = [...new Set([...wordSenses, ...senses])]
    .filter((sense) => sense.uses).sort((a, b) => b.uses - a.uses);
  const senseChoices = used
    .map(({ synset, uses }) => [synset.name, `${synset.name} (${uses.toLocaleString("en")})`]);
  const synset = picked?.synset ?? (chosen === undefined ? undefined : synsetAt(chosen));
  const key = picked ? `${synset.name}.${picked.lemma.replaceAll(" ", "_")}` : synset?.name ?? word.name;
  return [
    element("h2", {}, chosen === undefined ? word.name : synset.name),
    synset && element("p", {}, synset.gloss),
    element("p", { className: "note controls" },
      chosen === undefined && uses && chooser("Sense", "synset", [["", "all"], ...senseChoices]),
      chooser("Sort by", "sort", [...ORDERS].map(([name, [text]]) => [name, text])),
      fieldChooser("Field"),
      comparison && chooser(`In ${comparison.field}`, "group",
        [["", "any"], ...comparison.labels.map((one) => [one, one])])),
    element("p", { className: "note", role: "status" }, `${counted(mentions.length, "line")}. `,
      uses && "Each says how sure the model is of its sense. ", "Click one to see it whole. ",
      held.length < uses || !(uses || data.hasWholeText)
        ? `This page holds only a sample${uses ? ` of the ${counted(uses, "use")}` : ""}. For all, run `
        : "For a table, run ",
      command("concordance", key, "--run", data.run), "."),
    ...linesOf(mentions),
  ];
}
