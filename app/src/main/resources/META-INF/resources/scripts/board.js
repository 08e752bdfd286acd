// The playing board: taps, drags, keys and motion. It only proposes moves; the server decides.
import { BAR, diceOf, Drawing, OFF, WIDTH } from './board-drawing.js';

const STEP_MILLIS = 320;
const FORCED_MILLIS = 1200;
const DRAG_PIXELS = 8;
const SWIPE_PIXELS = 16;
const upright = matchMedia('(orientation: portrait) and (max-width: 40rem)');
const short = matchMedia('(max-height: 44rem)');
const still = matchMedia('(prefers-reduced-motion: reduce)');

let byKeyboard = false;
addEventListener('keydown', () => (byKeyboard = true), true);
addEventListener('pointerdown', () => (byKeyboard = false), true);

function moved(checkers, side, from, to) {
  const next = { own: [...checkers.own], other: [...checkers.other] };
  const rival = next[side === 'own' ? 'other' : 'own'];
  next[side][from] = Math.max(0, next[side][from] - 1);
  if (to === null) return next;
  next[side][to]++;
  if (to !== OFF && rival[BAR - to] === 1) {
    rival[BAR - to] = 0;
    rival[BAR]++;
  }
  return next;
}

class Board extends HTMLElement {
  static observedAttributes = ['picture'];
  selected = null;
  /** Taps on checkers that came before the server had answered the last one. */
  waiting = [];
  redraw = () => this.draw();

  constructor() {
    super();
    this.addEventListener('pointerdown', (event) => this.press(event));
    this.addEventListener('pointermove', (event) => this.slide(event));
    this.addEventListener('pointerup', (event) => this.release(event));
    this.addEventListener('pointercancel', () => this.deselect());
    this.addEventListener('keydown', (event) => this.key(event));
    // A screen reader clicks without any pointer.
    this.addEventListener('click', (event) => event.detail === 0 && this.tap(this.placeOf(event.target)));
  }

  connectedCallback() {
    [upright, short].forEach((media) => media.addEventListener('change', this.redraw));
  }

  disconnectedCallback() {
    [upright, short].forEach((media) => media.removeEventListener('change', this.redraw));
    clearTimeout(this.forced);
  }

  attributeChangedCallback(name, before, json) {
    const previous = this.picture;
    this.picture = JSON.parse(json);
    if (previous?.version !== this.picture.version) this.selected = null;
    if (!this.picture.playable) this.swapped = false;
    clearTimeout(this.forced);
    const { motion } = this.picture;
    if (previous && motion && motion.id !== previous.motion?.id && !still.matches) {
      this.play(motion);
    } else if (!this.playing || previous.motion?.id !== motion?.id) {
      this.playing = null;
      this.answered();
    }
  }

  /** The server has dealt with the last move, whether or not it changed anything. */
  answered() {
    if (this.playing) return;
    this.checkers = this.picture;
    this.removeAttribute('busy');
    this.lockControls(false);
    this.draw();
    clearTimeout(this.forced);
    if (this.picture.forced) this.forced = setTimeout(() => this.send('board-tap', {}), FORCED_MILLIS);
    const next = this.waiting.shift();
    if (this.picture.legal.some(([from]) => from === next)) this.playFrom(next);
    else this.waiting = [];
  }

  /** Buttons that belong to a position which is not shown yet cannot be pressed. */
  lockControls(locked) {
    this.closest('.table')?.querySelector('.controls')?.toggleAttribute('inert', locked);
  }

  async play(motion) {
    this.playing = motion;
    this.checkers = motion;
    this.setAttribute('busy', '');
    this.lockControls(true);
    for (const [from, to] of motion.moves) {
      const before = this.checkers;
      this.checkers = moved(before, motion.side, from, null);
      const drawing = this.draw();
      const ends = [drawing.spot(motion.side, from, this.checkers[motion.side][from]), drawing.spot(motion.side, to, before[motion.side][to])];
      const piece = this.firstChild.appendChild(drawing.checker(motion.side, ends[1]));
      piece.animate(ends.map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` })), { duration: STEP_MILLIS, easing: 'ease-in-out' });
      await new Promise((done) => setTimeout(done, STEP_MILLIS + 60));
      if (this.playing !== motion) return;
      this.checkers = moved(before, motion.side, from, to);
    }
    this.playing = null;
    this.answered();
  }

  get legal() {
    return this.hasAttribute('busy') ? [] : this.picture.legal;
  }

  draw() {
    const focused = this.contains(document.activeElement) ? document.activeElement.dataset.place : undefined;
    const drawing = new Drawing(this.picture, upright.matches && !short.matches ? 760 : 580, this.swapped);
    const targets = this.legal.filter(([from]) => from === this.selected).map(([, to]) => to);
    this.replaceChildren(drawing.render(this.checkers, { selected: this.selected, sources: this.legal.map(([from]) => from), targets }));
    // After the buttons beside the board have been replaced too.
    setTimeout(() => this.keepFocus(focused));
    return drawing;
  }

  /** Redrawing drops the focus, so a keyboard player is given whatever they need next. */
  keepFocus(place) {
    if (!byKeyboard || document.activeElement !== document.body || this.hasAttribute('busy')) return;
    const wanted = ['.target', `.source[data-place="${place}"]`, '.source', '.controls [theme~="primary"]'];
    wanted.map((selector) => this.closest('.table')?.querySelector(selector)).find(Boolean)?.focus();
  }

  placeOf(node) {
    return node?.dataset?.place === undefined ? null : Number(node.dataset.place);
  }

  canLift(place) {
    return this.picture.playable && !this.hasAttribute('busy') && place > OFF && this.checkers.own[place] > 0;
  }

  isLegal(from, to) {
    return this.legal.some((move) => move[0] === from && move[1] === to);
  }

  press(event) {
    this.grip = { place: this.placeOf(event.target), onDice: event.target.closest('.die') !== null, x: event.clientX, y: event.clientY };
    // The drawing is replaced during a drag, so the pointer is held by the board itself.
    this.setPointerCapture(event.pointerId);
  }

  slide(event) {
    const { grip } = this;
    if (!grip || !this.canLift(grip.place)) return;
    if (!grip.piece && Math.hypot(event.clientX - grip.x, event.clientY - grip.y) > DRAG_PIXELS) {
      this.selected = grip.place;
      this.draw();
      grip.piece = this.firstChild.appendChild(this.querySelector('.checker.selected'));
    }
    const box = this.firstChild.getBoundingClientRect();
    const scale = WIDTH / box.width;
    grip.piece?.setAttribute('transform', `translate(${(event.clientX - box.left) * scale} ${(event.clientY - box.top) * scale})`);
  }

  release(event) {
    const { grip } = this;
    this.grip = null;
    if (!grip) return;
    const place = this.placeOf(document.elementFromPoint(event.clientX, event.clientY));
    const earlier = this.lastRelease;
    this.lastRelease = event;
    if (!grip.piece) {
      const swiped = Math.hypot(event.clientX - grip.x, event.clientY - grip.y) > SWIPE_PIXELS;
      // Rolling and confirming cannot be taken back, so they need a tap that can mean nothing else.
      const doubtful = this.picture.prompt && (videau.isSecondTap(earlier, event) || this.isOnCube(event));
      if (!swiped && !doubtful) this.touch(grip.place, grip.onDice);
    } else if (place === grip.place) this.draw();
    else if (place === null || place === BAR) this.deselect();
    else this.move(grip.place, place);
  }

  isOnCube({ clientX: x, clientY: y }) {
    const box = this.querySelector('.cube')?.getBoundingClientRect();
    return box !== undefined && Math.abs(x - box.x - box.width / 2) < box.width && Math.abs(y - box.y - box.height / 2) < box.height;
  }

  key(event) {
    if (event.key === 'Escape') this.deselect();
    if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      this.tap(this.placeOf(event.target));
    }
  }

  /** A finger or a mouse plays a checker at once. Keys choose its destination too. */
  touch(place, onDice) {
    const moving = this.picture.playable && !this.picture.prompt && this.selected === null;
    if (moving && this.hasAttribute('busy')) {
      if (!this.playing) this.waiting.push(place);
    } else if (moving && onDice) {
      this.swapped = !this.swapped;
      this.draw();
    } else if (moving && this.canLift(place)) {
      this.playFrom(place);
    } else {
      this.tap(place);
    }
  }

  /** With the left-hand die if it can. If no die can, the server says why. */
  playFrom(from) {
    const ends = diceOf(this.picture, 'own', this.swapped).filter((die) => !die.used).map((die) => Math.max(OFF, from - die.face));
    if (ends.length) this.move(from, ends.find((to) => this.isLegal(from, to)) ?? ends[0]);
  }

  tap(place) {
    if (this.hasAttribute('busy')) return;
    if (this.picture.editable) {
      if (place !== null) this.send('board-place', { place });
    } else if (this.picture.prompt) {
      this.send('board-tap', {});
    } else if (place === null || place === this.selected) {
      this.deselect();
    } else if (this.canLift(place) && !this.isLegal(this.selected, place)) {
      this.selected = place;
      this.draw();
    } else if (this.selected !== null && place !== BAR) {
      this.move(this.selected, place);
    }
  }

  deselect() {
    this.grip = null;
    this.selected = null;
    this.draw();
  }

  move(from, to) {
    if (this.isLegal(from, to)) this.checkers = moved(this.checkers, 'own', from, to);
    this.setAttribute('busy', '');
    this.deselect();
    this.send('board-move', { from, to });
  }

  send(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail: { ...detail, version: this.picture.version } }));
  }
}

/** Counts down the delay and then the reserve. The server's clock is the one that counts. */
class Countdown extends HTMLElement {
  static observedAttributes = ['time'];

  attributeChangedCallback(name, before, time) {
    [this.reserve, this.delay, this.running] = time.split(' ').map(Number);
    this.since = performance.now();
    this.tick();
  }

  connectedCallback() {
    this.timer = setInterval(() => this.tick(), 250);
  }

  disconnectedCallback() {
    clearInterval(this.timer);
  }

  tick() {
    const spent = this.running * (performance.now() - this.since);
    const seconds = Math.ceil(Math.max(0, this.reserve - Math.max(0, spent - this.delay)) / 1000);
    const delay = this.running && spent < this.delay ? ` +${Math.ceil((this.delay - spent) / 1000)}` : '';
    this.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}${delay}`;
  }
}

customElements.define('videau-board', Board);
customElements.define('videau-countdown', Countdown);
