// Makes a double click, a double tap or a held key count as one press, on every button of the page.
// A button with the class "repeats", such as a stepper's, is left alone.
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;

export function ignoreRepeatedPresses() {
  let isTouch = false;
  let last = { time: -Infinity };
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);

  function isRepeat({ detail, timeStamp: time, clientX: x, clientY: y }) {
    if (!isTouch || detail === 0) return detail > 1;
    // Not every browser counts taps in `detail`.
    const before = last;
    last = { time, x, y };
    const distance = Math.hypot(x - before.x, y - before.y);
    return time - before.time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
  }

  // The first click may have moved another button under the pointer, so any button is checked.
  const onClick = (event) => {
    if (!isRepeat(event) || !event.target.closest("button:not(.repeats)")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !event.target.matches("textarea"))
      event.preventDefault();
  });
}
