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
  const results = all(
    "#submit, #roll > :is(.working, .tally), #roll .tally, #roll .group, #headline :is(.error, button), " +
      ":is(#failure, #notice, #warning):not(:empty)",
  );
  const numberIn = (element) => Number(element.textContent.replace("−", "-").replace("=", ""));
  const sum = all("#roll > .working :is(.die:not(.dropped), :is(.added, .total, .result) b)")
    .filter((each) => each.checkVisibility())
    .map(numberIn);
  return {
    hidden: results.filter((each) => !isInView(each)).map((each) => each.outerHTML.slice(0, 80)),
    sum,
    summary: document.querySelector(".summary")?.textContent,
    failure: document.getElementById("failure").textContent,
  };
})();
