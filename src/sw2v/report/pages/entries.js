// Filters the glossary's list.
{
  const filter = document.getElementById("filter");
  const confident = document.getElementById("confident");
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const entries = Array.from(document.querySelectorAll(".entry"), (node) => ({
    node,
    text: fold(`${node.firstChild.textContent} ${node.querySelector("dd > span").textContent}`),
  }));
  filter.oninput = confident.oninput = () => {
    const wanted = fold(filter.value.trim());
    let shown = 0;
    for (const { node, text } of entries) {
      node.hidden = !text.includes(wanted) || (confident.checked && "unsure" in node.dataset);
      shown += !node.hidden;
    }
    const matching = shown < entries.length ? `${shown.toLocaleString("en")} of` : "";
    document.getElementById("matching").textContent = matching;
  };
}
