// The glossary's list, drawn a page at a time. The address holds the state of its controls.

const ENTRIES_IN_A_PAGE = 100;
const VERDICTS = { keep: "kept", reject: "rejected", edit: "edited" };

function scoreBadge({ score, correction }) {
  if (score === null) return badge(correction ? `${VERDICTS[correction]} by you` : "yours", "new");
  const title = "About the chance that this is a real term with a real definition";
  return Object.assign(badge(`score ${score.toFixed(2)}`), { title });
}

// Where an entry was found. It opens on the sentence.
function sourceOf({ source, line, sentence }, cite) {
  return (source || sentence) && element("details", { className: "source" },
    element("summary", {}, source ? cite(source, line) : "Example"), element("blockquote", {}, sentence));
}

// How far an entry is from what was typed: its term, a variant, a part of those, or all three
// with the definition. -1 if a word is missing.
function measurer(patterns) {
  const whole = patterns.join("[^a-z0-9|]*");
  const [isTerm, isVariant] = [new RegExp(`^${whole}$`), new RegExp(`\\| ${whole} \\|`)];
  const parts = patterns.map((pattern) => new RegExp(pattern));
  return (entry) => {
    entry.folded ??= [entry.term, `| ${entry.variants} |`, entry.definition].map(fold);
    const [term, variants, definition] = entry.folded;
    const hasAll = (...texts) => parts.every((part) => texts.some((text) => part.test(text)));
    if (!hasAll(term, variants, definition)) return -1;
    return [isTerm.test(term), isVariant.test(variants), hasAll(term, variants), true].indexOf(true);
  };
}

// `explorer` is the page that terms lead to, and `decorate` adds to an entry's view.
// Returns a function that draws the list as the address says.
function glossaryList(entries, { explorer = "", decorate = () => {}, view = {} }) {
  if (!entries.length) return () => {};
  const cite = citer(entries.map((entry) => entry.source));
  const alphabet = new Intl.Collator("en");
  const [filter, order, kind, confident, list] = ["filter", "order", "kind", "confident", "entries"].map(byId);
  let listed, patterns;

  const entryView = (entry) => {
    const marked = (text) => highlighted(text, patterns);
    const node = element("div", { className: "entry" },
      element("dt", {}, link(explorer + addressOf({ word: entry.term }), ...marked(entry.term)),
        entry.variants && element("span", { className: "note" }, ...marked(entry.variants.replaceAll(" |", ",")))),
      element("dd", {}, element("span", { className: "definition" }, ...marked(entry.definition)), " ",
        scoreBadge(entry), " ", entry.kind && entry.kind !== "term" && badge(entry.kind), sourceOf(entry, cite)));
    decorate(entry, node);
    return node;
  };

  const showMore = () => {
    const drawn = list.children.length;
    list.append(...listed.slice(drawn, drawn + ENTRIES_IN_A_PAGE).map(entryView));
    byId("more").hidden = list.children.length === listed.length;
  };

  const update = () => {
    patterns = patternsOf(filter.value);
    const distance = patterns.length ? measurer(patterns) : () => 0;
    const least = confident.checked ? Number(confident.value) : 0;
    for (const entry of entries) entry.distance = distance(entry);
    listed = entries.filter((entry) =>
      entry.distance >= 0 && (entry.score ?? 1) >= least && (!kind.value || entry.kind === kind.value));
    listed.sort(order.value === "term"
      ? (a, b) => alphabet.compare(a.term, b.term) : (a, b) => a.distance - b.distance);
    const part = listed.length < entries.length ? `${listed.length.toLocaleString("en")} of ` : "";
    byId("matching").textContent = part + counted(entries.length, "entry", "entries");
    list.replaceChildren();
    showMore();
  };

  filter.oninput = order.oninput = kind.oninput = confident.oninput = () => {
    const state = { filter: filter.value, order: order.value, kind: kind.value };
    history.replaceState(null, "", addressOf({ ...view, ...state, confident: Number(confident.checked) }));
    update();
  };
  byId("more").onclick = showMore;
  return () => {
    const address = currentAddress();
    filter.value = address.get("filter") ?? "";
    order.value = address.get("order") === "term" ? "term" : "score";
    kind.value = address.get("kind") ?? "";
    confident.checked = address.get("confident") === "1";
    update();
  };
}
