// The glossary's list, drawn a page at a time.
{
  const PAGE = 100;
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const entries = rowsOf(JSON.parse(byId("glossary-data").textContent));
  const cite = citer(entries.map((entry) => entry.source));
  const alphabet = new Intl.Collator("en");
  let listed;

  const entryView = ({ term, variants, definition, score, source, line, sentence, word }) =>
    element("div", { className: "entry" },
      element("dt", {}, word ? element("a", { href: addressOf(word) }, term) : term,
        variants && note(variants)),
      element("dd", {}, definition, " ",
        score === null ? badge("yours", "new") : badge(`score ${score.toFixed(2)}`),
        (source || sentence) && element("details", {},
          element("summary", {}, source ? cite(source, line) : "Example"),
          element("blockquote", {}, sentence))));

  // The term itself is closest, then a variant, a part of either, and a part of the definition.
  const distance = (entry, wanted) => {
    entry.folded ??= [entry.term, `, ${entry.variants},`, entry.definition].map(fold);
    const [term, variants, definition] = entry.folded;
    const isPart = term.includes(wanted) || variants.includes(wanted);
    return [term === wanted, variants.includes(`, ${wanted},`), isPart, definition.includes(wanted)]
      .indexOf(true);
  };

  const showMore = () => {
    const list = byId("entries");
    list.append(...listed.slice(list.children.length, list.children.length + PAGE).map(entryView));
    byId("more").hidden = list.children.length === listed.length;
  };

  const update = () => {
    const wanted = fold(byId("filter").value.trim());
    const least = byId("confident").checked ? Number(byId("confident").value) : 0;
    for (const entry of entries) entry.distance = wanted ? distance(entry, wanted) : 0;
    listed = entries.filter((entry) => entry.distance >= 0 && (entry.score ?? 1) >= least);
    listed.sort(byId("order").value === "term"
      ? (a, b) => alphabet.compare(a.term, b.term) : (a, b) => a.distance - b.distance);
    const part = listed.length < entries.length ? `${listed.length.toLocaleString("en")} of ` : "";
    byId("matching").textContent = part + counted(entries.length, "entry", "entries");
    byId("entries").replaceChildren();
    showMore();
  };

  for (const id of ["filter", "confident", "order"]) byId(id).oninput = update;
  byId("more").onclick = showMore;
  update();
}
