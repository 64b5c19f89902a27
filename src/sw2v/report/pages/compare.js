// How groups of texts differ in the senses that they use.

const SENSES_CHARTED = 6;
const PLOT = { height: 260, left: 44, right: 24, top: 12, bottom: 30 };

const comparisonIn = (address) =>
  data.comparisons.find(({ field }) => field === address.get("by")) ?? data.comparisons[0];
const fieldChooser = (label) => data.comparisons.length > 1 &&
  chooser(label, "by", data.comparisons.map(({ field }) => [field, field]), { group: "" });

// The senses that the groups use, the commonest first, and the groups that use them.
// A group has a `label`, a `total`, and `counts` in the order of the senses.
function countsOf(senses, { labels, cells }) {
  const sum = (counts) => counts.reduce((a, b) => a + b, 0);
  const used = senses.map((sense) => {
    const counts = labels.map(() => 0);
    for (let at = cells.sense.indexOf(sense.position); cells.sense[at] === sense.position; at++) {
      counts[cells.group[at]] = cells.count[at];
    }
    return { ...sense, counts, total: sum(counts) };
  }).filter(({ total }) => total).sort((a, b) => b.total - a.total);
  const groups = labels.map((label, group) => {
    const counts = used.map((sense) => sense.counts[group]);
    return { label, counts, total: sum(counts) };
  });
  return [used, groups.filter(({ total }) => total)];
}

// `describe(group, i)` gives a cell's title and the address of its concordance.
function drawLines(container, groups, count, describe) {
  const width = container.clientWidth;
  const values = groups.map(({ label }) => Number.isNaN(Number(label)) ? Date.parse(label) : Number(label));
  const span = values.at(-1) - values[0];
  const x = (at) => PLOT.left + (width - PLOT.left - PLOT.right) * (span ? (values[at] - values[0]) / span : 0.5);
  const y = (share) => PLOT.top + (PLOT.height - PLOT.top - PLOT.bottom) * (1 - share);
  const svg = svgNode("svg",
    { class: "shares", viewBox: `0 0 ${width} ${PLOT.height}`, "aria-label": "Shares by group" });
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    svg.append(svgNode("line", { x1: PLOT.left, x2: width, y1: y(share), y2: y(share) }),
      svgNode("text", { x: PLOT.left - 8, y: y(share) + 4, "text-anchor": "end" }, percentage(share)));
  }
  let labelled = -Infinity;
  groups.forEach(({ label }, at) => {
    if (x(at) - labelled < 10 * label.length + 8) return;
    svg.append(svgNode("text", { x: labelled = x(at), y: PLOT.height - 8, "text-anchor": "middle" }, label));
  });
  const most = Math.max(...groups.map(({ total }) => total));
  for (let i = count - 1; i >= 0; i--) {
    const places = groups.map(({ counts, total }, at) => [x(at), y(counts[i] / total)]);
    const dots = places.map(([cx, cy], at) => {
      const { title, href } = describe(groups[at], i);
      const r = 2 + 3 * Math.sqrt(groups[at].total / most);
      return svgNode("a", { href }, svgNode("circle", { cx, cy, r }), svgNode("title", {}, title));
    });
    svg.append(svgNode("g", { color: colourOf(i) }, svgNode("polyline", { points: places.join(" ") }), ...dots));
  }
  container.replaceChildren(svg);
}

function barsOf(groups, count, describe) {
  const barOf = (group) => group.counts.slice(0, count).map((uses, i) => uses && element("a",
    { ...describe(group, i), style: `width: ${100 * uses / group.total}%; background: ${colourOf(i)}` },
    uses / group.total >= 0.2 && percentage(uses / group.total)));
  const name = shortener(groups.map(({ label }) => label));
  return element("div", { className: "bars" }, ...groups.flatMap((group) => [
    element("span", { title: group.label }, name(group.label)),
    element("div", {}, ...barOf(group)),
    note(group.total.toLocaleString("en")),
  ]));
}

function sharesOf(word, comparison) {
  const [senses, groups] = countsOf(ownSenses(word), comparison);
  if (!groups.length) {
    return element("p", {}, ...(word.senses.some((sense) => sense.uses)
      ? [`This page has no use of it in any ${comparison.field}. Try `,
        command("compare", word.name, "--by", comparison.field, "--run", data.run), "."]
      : ["It is never tagged with a sense, so it has no shares."]));
  }
  const charted = senses.slice(0, SENSES_CHARTED);
  const describe = ({ label, counts, total }, i) => ({
    title: `${label}: ${senses[i].synset.name}, ${counts[i].toLocaleString("en")} of ${counted(total, "use")}`,
    href: addressOf(
      { concordance: "", word: word.name, synset: senses[i].synset.name, by: comparison.field, group: label }),
  });
  const chart = comparison.isOrdered ? element("div", {}) : barsOf(groups, charted.length, describe);
  if (comparison.isOrdered) onEachWidth(chart, () => drawLines(chart, groups, charted.length, describe));
  const legend = charted.map(({ synset }, i) =>
    element("li", {}, element("b", { style: `color: ${colourOf(i)}` }, synset.name), ` ${synset.gloss}`));
  return element("figure", {}, chart, element("figcaption", {}, element("ul", { className: "legend" }, ...legend),
    element("p", {}, `The commonest senses' shares of its uses in each ${comparison.field}. `,
      comparison.isOrdered
        ? "A larger dot rests on more uses; click one to read them." : "Click a bar to read those uses.")));
}

function shiftView(shift, { field }) {
  const groupOf = (side) => String(shift[`group_${side}`]);
  const side = (one, other) => element("dd", {},
    element("b", {}, groupOf(one)), `: ${shift[`gloss_${one}`] || shift[`synset_${one}`]}`,
    element("div", { className: "note" }, `${percentage(shift[`share_${one}`])} of its uses, `,
      `against ${percentage(shift[`share_${one}_in_${other}`])} in ${groupOf(other)}`),
    element("blockquote", {}, ...highlighted(shift[`example_${one}`], patternsOf(shift.word))));
  return element("div", { className: "entry shift" },
    element("dt", {}, link(addressOf({ compare: "", word: shift.word, by: field }), shift.word),
      note(`${shift.score.toFixed(2)} bits · ${counted(shift.count, "use")}`)),
    side("a", "b"), side("b", "a"));
}

function compareView({ word }, address) {
  const comparison = comparisonIn(address);
  if (!comparison) {
    return [element("p", {}, "The corpus does not fall into a few groups. To compare, keep it in several ",
      "files or folders, or give its records a field such as a date or an author. ",
      command("compare", "--by", "file", "--run", data.run), " takes any number of groups.")];
  }
  return [
    element("h2", {}, word.name),
    element("p", { className: "note controls" }, fieldChooser("Compare by")),
    sharesOf(word, comparison),
    element("h3", {}, `The words whose senses shift most by ${comparison.field}`),
    element("p", { className: "note" }, comparison.shifts.length
      ? "A score is how many bits the group tells of a use's sense. Chance alone earns none."
      : "No word's senses differ by more than chance."),
    element("dl", {}, ...comparison.shifts.map((shift) => shiftView(shift, comparison))),
  ];
}
