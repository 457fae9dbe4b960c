// Reads from the page what a player would see. test_promises.py evaluates this expression.
(() => {
  const EDGES = [(box) => box.top + 4, (box) => box.bottom - 4];

  /** Whether one edge of an element is on the screen, with nothing drawn over it. */
  function shows(element, edge) {
    const box = element.getBoundingClientRect();
    const found = document.elementFromPoint((box.left + box.right) / 2, edge(box));
    return box.height > 0 && element.contains(found);
  }

  const isInView = (element) => EDGES.every((edge) => shows(element, edge));

  const all = (selector) => [...document.querySelectorAll(selector)];
  const describe = (element) => element.outerHTML.slice(0, 80);
  const results = all(
    "#submit, #verdict > *, #headline :is(.error, button), :is(#failure, #notice, #warning):not(:empty)",
  );
  const numberIn = (element) => Number(element.textContent.replace("−", "-").replace("=", ""));
  const termsOf = (working) =>
    [...working.querySelectorAll(".die:not(.dropped), :is(.added, .result) b")].map(numberIn);

  /** Whether scrolling the page, and no box inside it, brings an element into view.
   * A long message may be taller than the room above the bar, so each edge gets its own scroll. */
  const canReach = (element) =>
    EDGES.every((edge) => {
      scrollBy(0, edge(element.getBoundingClientRect()) - innerHeight / 3);
      return shows(element, edge);
    });

  const hidden = results.filter((each) => !isInView(each)).map(describe);
  const position = scrollY;
  const unreachable = all(".card :is(h2, h3, button, summary, .working, .chart), #rolls li")
    .filter((each) => each.checkVisibility() && !canReach(each))
    .map(describe);
  scrollTo(0, position);
  return {
    hidden,
    unreachable,
    barHeight: document.getElementById("bar").offsetHeight,
    sums: all(".working").map(termsOf),
    summary: document.querySelector(".summary")?.textContent,
    failure: document.getElementById("failure").textContent,
  };
})();
