// Makes hurried taps and keys do what was meant.
{
  const SECOND_TAP_MILLIS = 500;
  const SAME_SPOT_PIXELS = 24;

  videau.isSecondTap = (first, second) =>
    first !== undefined &&
    second.timeStamp - first.timeStamp < SECOND_TAP_MILLIS &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < SAME_SPOT_PIXELS;

  // By the second tap of a double one, something else may have slid under the finger.
  let lastTap;
  addEventListener('click', (tap) => {
    if (tap.detail === 0) return;
    const acts = tap.target.closest('button, vaadin-button, a') || tap.composedPath()[0].part?.contains('backdrop');
    if (acts && !tap.target.closest('.repeatable') && videau.isSecondTap(lastTap, tap)) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else {
      lastTap = tap;
    }
  }, true);

  const retype = (input, text) => {
    input.value = text;
    input.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  };

  addEventListener('keydown', (key) => {
    const box = key.target.closest?.('.takes-lines');
    if (box && key.key === 'Enter' && !key.isComposing && box.inputElement.value) {
      box.dispatchEvent(new CustomEvent('line', { detail: box.inputElement.value }));
      retype(box.inputElement, '');
    } else if (box && ['ArrowUp', 'ArrowDown'].includes(key.key)) {
      key.preventDefault();
    } else if (key.key === ',' && key.target.closest?.('vaadin-integer-field')) {
      // An English browser would drop the comma, and read 1,5 as 15.
      key.preventDefault();
      document.execCommand('insertText', false, '.');
    }
  }, true);

  /** A line that was refused, unless another has been started. */
  videau.giveBack = (box, text) => box.inputElement.value || retype(box.inputElement, text);

  // A list of names is emptied as soon as one is taken, and the server's answer leaves the next one alone.
  addEventListener('keydown', (key) => {
    const box = key.target.closest?.('.takes-names');
    if (box && key.key === 'Enter') setTimeout(() => (box.inputElement.value = ''));
  }, true);

  videau.forgetChoice = (box) => {
    const next = box.opened ? box.inputElement.value : '';
    box.value = '';
    box.inputElement.value = '';
    if (next) retype(box.inputElement, next);
  };
}
