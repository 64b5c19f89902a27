// A 2-D map of senses and the words near them. A point is {row, label, group, sense, href}.

const LINE_HEIGHT = 19;
const COLOURS = 9;
const colourOf = (group) => `var(--c${group % COLOURS})`;

function svgNode(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

// Stress majorisation: distances on the page approach one minus the cosines.
function scale(points, vectors) {
  const groups = 1 + Math.max(...points.map((point) => point.group));
  const distances = points.map((a) => points.map((b) => 1 - vectors.cosine(a.row, b.row)));
  let places = points.map((point, i) => {
    const angle = (2 * Math.PI * point.group) / groups;
    return [Math.cos(angle) + 0.3 * Math.cos(i), Math.sin(angle) + 0.3 * Math.sin(i)];
  });
  for (let round = 0; round < 200; round++) {
    places = places.map(([x, y], i) => {
      const moved = [0, 0];
      places.forEach(([u, v], j) => {
        const pull = distances[i][j] / (Math.hypot(x - u, y - v) || Infinity) / places.length;
        moved[0] += pull * (x - u);
        moved[1] += pull * (y - v);
      });
      return moved;
    });
  }
  return places;
}

// Each box moves up or down to the nearest place where it covers no earlier one.
function separate(boxes) {
  boxes.forEach((box, i) => {
    const covers = (y) => boxes.slice(0, i).some((other) =>
      Math.abs(other.y - y) < LINE_HEIGHT &&
      other.x < box.x + box.width && box.x < other.x + other.width);
    for (let step = 1; covers(box.y); step++) box.y += step % 2 ? step : -step;
  });
}

function drawMap(container, points, vectors) {
  const width = container.clientWidth;
  const height = Math.min(80 + 12 * points.length, 200 + 6 * points.length);
  const svg = svgNode("svg", { class: "map" });
  svg.setAttribute("aria-label", "Map of senses and their nearest words");
  container.replaceChildren(svg);

  const places = scale(points, vectors);
  const share = (axis, i) => {
    const values = places.map((place) => place[axis]);
    const low = Math.min(...values);
    return (values[i] - low) / (Math.max(...values) - low || 1);
  };
  const boxes = points.map(({ label, group, sense, href }, i) => {
    const shown = label.length > 28 ? `${label.slice(0, 27)}…` : label;
    const text = svgNode("text", { x: 8, y: 4.5 }, shown);
    const node = svgNode("g", { class: sense ? "sense" : "near", color: colourOf(group) },
      svgNode("circle", { r: sense ? 5 : 2.5 }), href ? svgNode("a", { href }, text) : text);
    svg.append(node);
    const boxWidth = text.getComputedTextLength() + 18;
    const x = 6 + share(0, i) * (width - boxWidth);
    const y = share(1, i) * height;
    return { node, group, width: boxWidth, x, y };
  });
  separate(boxes);
  const top = Math.min(...boxes.map((box) => box.y)) - LINE_HEIGHT;
  const bottom = Math.max(...boxes.map((box) => box.y)) + LINE_HEIGHT;
  svg.setAttribute("viewBox", `0 ${top} ${width} ${bottom - top}`);
  for (const { node, group, x, y } of boxes) {
    node.setAttribute("transform", `translate(${x} ${y})`);
    const centre = boxes[group]; // The senses come first, in the order of their groups.
    const ends = { x1: x, y1: y, x2: centre.x, y2: centre.y };
    svg.prepend(svgNode("line", { ...ends, color: colourOf(group) }));
  }
}

// Calls `draw` whenever the container gets a new width.
function onEachWidth(container, draw) {
  let drawnWidth = 0;
  const redraw = () => {
    if (!container.clientWidth || container.clientWidth === drawnWidth) return;
    drawnWidth = container.clientWidth;
    draw();
  };
  new ResizeObserver(() => requestAnimationFrame(redraw)).observe(container);
}

const showMap = (container, points, vectors) => onEachWidth(container, () => drawMap(container, points, vectors));
