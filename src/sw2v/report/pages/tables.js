// A table that is too wide for its card becomes a list of rows, in which each cell has its heading.
for (const frame of document.querySelectorAll(".scroll")) {
  let fittedWidth = 0;
  const fit = () => {
    if (frame.clientWidth === fittedWidth) return;
    fittedWidth = frame.clientWidth;
    frame.classList.remove("stacked");
    frame.classList.toggle("stacked", frame.scrollWidth > frame.clientWidth);
  };
  fit();
  addEventListener("resize", fit);
}
