// Reads from the page what a player would see. test_promises.py evaluates this expression.
(() => {
  /** Whether all of an element is on the screen, with nothing drawn over it. */
  function isInView(element) {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    const x = (left + right) / 2;
    const shows = (y) => element.contains(document.elementFromPoint(x, y));
    return height > 0 && shows(top + 4) && shows(bottom - 4);
  }

  const all = (selector) => [...document.querySelectorAll(selector)];
  const describe = (element) => element.outerHTML.slice(0, 80);
  const results = all(
    "#submit, #verdict > *, #headline :is(.error, button), :is(#failure, #notice, #warning):not(:empty)",
  );
  const numberIn = (element) => Number(element.textContent.replace("−", "-").replace("=", ""));
  const termsOf = (working) =>
    [...working.querySelectorAll(".die:not(.dropped), :is(.added, .result) b")].map(numberIn);

  /** Whether scrolling the page, and no box inside it, brings an element into view. */
  function canReach(element) {
    scrollBy(0, element.getBoundingClientRect().top - 50);
    return isInView(element);
  }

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
