// Turns a picture of the board into SVG. Each side counts its own points: 0 is off and 25 the bar.
export const BAR = 25;
export const OFF = 0;
export const WIDTH = 732;
const POINT = 50;
const RADIUS = 23;
const EDGE = 24;
const BAR_X = 12 + 6 * POINT + POINT / 2;
const TRAY_X = 12 + 13 * POINT + 35;
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function svg(name, attributes = {}, text) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', name);
  Object.entries(attributes).forEach(([key, value]) => node.setAttribute(key, value));
  if (text !== undefined) node.textContent = text;
  return node;
}

/** From left to right. */
export function diceOf(picture, side, swapped) {
  const dice = picture.dice.filter((die) => die.side === side);
  return swapped && side === 'own' ? dice.reverse() : dice;
}

export class Drawing {
  constructor(picture, height, swapped) {
    this.swapped = swapped;
    this.picture = picture;
    this.height = height;
  }

  colourOf(side) {
    return (side === 'own') === (this.picture.colour === 'white') ? 'white' : 'red';
  }

  /** The centre of a side's checker number `index` at one of its places. */
  spot(side, place, index) {
    const { x, y } = this.spotFromBelow(side, place, index);
    return { x, y: this.picture.flipped ? this.height - y : y };
  }

  spotFromBelow(side, place, index) {
    const outwards = side === 'own' ? 1 : -1;
    if (place === BAR) return { x: BAR_X, y: this.height / 2 - outwards * (62 + Math.min(index, 2) * 2 * RADIUS) };
    if (place === OFF) return { x: TRAY_X, y: this.height / 2 + outwards * (this.height / 2 - EDGE - 7 - index * 14) };
    const point = side === 'own' ? place : BAR - place;
    const column = point > 12 ? point - 13 : 12 - point;
    const depth = EDGE + RADIUS + Math.min(index, 4) * 2 * RADIUS;
    return { x: 12 + POINT / 2 + (column + (column > 5 ? 1 : 0)) * POINT, y: point > 12 ? depth : this.height - depth };
  }

  isAtTheTop(place) {
    return place > 12 !== Boolean(this.picture.flipped);
  }

  checker(side, { x, y }) {
    const piece = svg('g', { class: `checker ${this.colourOf(side)}`, transform: `translate(${x} ${y})` });
    piece.append(svg('circle', { r: RADIUS - 0.5 }), svg('circle', { r: RADIUS - 8, class: 'ring' }));
    return piece;
  }

  /** `marks` has the selected place, the places that can be left, and the lit destinations. */
  render(checkers, marks) {
    const { picture, height } = this;
    const root = svg('svg', { viewBox: `0 0 ${WIDTH} ${height}`, role: 'group', 'aria-label': picture.words.board });
    root.append(svg('rect', { class: 'frame', width: WIDTH, height, rx: 14 }));
    for (const x of [12, 12 + 7 * POINT]) root.append(svg('rect', { class: 'felt', x, y: EDGE, width: 6 * POINT, height: height - 2 * EDGE }));
    root.append(svg('rect', { class: 'tray', x: TRAY_X - 25, y: EDGE, width: 50, height: height - 2 * EDGE, rx: 5 }));
    for (let point = 1; point < BAR; point++) root.append(...this.triangle(point, marks.targets.includes(point)));
    for (const side of ['other', 'own']) checkers[side].forEach((count, place) => root.append(...this.stack(side, place, count, marks)));
    for (const place of marks.targets) {
      const { x, y } = this.spot('own', place, checkers.own[place]);
      root.append(svg('circle', { class: 'landing', cx: x, cy: place === OFF ? height * (picture.flipped ? 0.25 : 0.75) : y, r: RADIUS - 5 }));
    }
    root.append(...this.arrows(checkers), ...this.cube(), ...this.dice(), ...this.prompt());
    for (let place = BAR; place >= OFF; place--) root.append(this.hitArea(place, checkers, marks));
    return root;
  }

  triangle(point, lit) {
    const { x } = this.spot('own', point, 0);
    const [base, tip, label] = this.isAtTheTop(point) ? [EDGE, this.height * 0.43, 17] : [this.height - EDGE, this.height * 0.57, this.height - 7];
    return [
      svg('path', { class: `point ${point % 2 ? 'odd' : 'even'} ${lit ? 'lit' : ''}`, d: `M${x - 24} ${base}L${x} ${tip}L${x + 24} ${base}z` }),
      svg('text', { class: 'number', x, y: label }, this.picture.numbering === 'other' ? BAR - point : point),
    ];
  }

  stack(side, place, count, marks) {
    if (place === OFF) {
      return Array.from({ length: count }, (_, index) =>
        svg('rect', { class: `off ${this.colourOf(side)}`, x: TRAY_X - 21, y: this.spot(side, OFF, index).y - 6, width: 42, height: 12, rx: 3 }));
    }
    const shown = Math.min(count, place === BAR ? 3 : 5);
    const pieces = Array.from({ length: shown }, (_, index) => this.checker(side, this.spot(side, place, index)));
    if (count > shown) pieces.at(-1).append(svg('text', { y: 7 }, count));
    if (count && side === 'own' && marks.sources.includes(place)) pieces.at(-1).classList.add('movable');
    if (count && side === 'own' && marks.selected === place) pieces.at(-1).classList.add('selected');
    return pieces;
  }

  arrows(checkers) {
    // Counted as the play goes, so that two checkers making the same move have an arrow each.
    const counts = structuredClone(checkers);
    return (this.picture.forced ?? this.picture.arrows).flatMap(({ side, from, to }) => {
      const start = this.spot(side, from, --counts[side][from]);
      const end = this.spot(side, to, counts[side][to]++);
      const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
      return [
        svg('path', { class: 'arrow', d: `M${start.x} ${start.y}L${end.x} ${end.y}` }),
        svg('path', { class: 'arrow', d: 'M-16 -11L0 0L-16 11', transform: `translate(${end.x} ${end.y}) rotate(${angle})` }),
      ];
    });
  }

  cube() {
    const { cube } = this.picture;
    if (!cube) return [];
    const [x, y, half] = cube.offered
      ? [BAR_X + (cube.owner === 'own' ? 175 : -175), this.height / 2, 38]
      : [BAR_X, cube.owner === 'none' ? this.height / 2 : this.spot(cube.owner, OFF, 1).y, 20];
    return [
      svg('rect', { class: cube.offered ? 'cube offered' : 'cube', x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx: 6 }),
      svg('text', { class: 'cube-value', x, y: y + 0.37 * half, 'font-size': (cube.value > 99 ? 0.65 : 1.1) * half }, cube.value),
    ];
  }

  /** Each side's dice lie on the half at its right hand. */
  dice() {
    return ['own', 'other'].flatMap((side) => {
      const dice = diceOf(this.picture, side, this.swapped);
      return dice.map((die, index) => {
        const x = BAR_X + (side === 'own' ? 175 : -175) + (index - (dice.length - 1) / 2) * 58;
        const group = svg('g', { class: `die ${this.colourOf(side)} ${die.used ? 'used' : ''}`, transform: `translate(${x} ${this.height / 2})` });
        group.append(svg('rect', { x: -24, y: -24, width: 48, height: 48, rx: 9 }));
        PIPS[die.face].forEach((cell) => group.append(svg('circle', { cx: ((cell % 3) - 1) * 12.5, cy: (Math.floor(cell / 3) - 1) * 12.5, r: 4.6 })));
        return group;
      });
    });
  }

  prompt() {
    const { prompt, dice } = this.picture;
    if (!prompt) return [];
    const x = BAR_X + (dice.some((die) => die.side === 'own') ? -175 : 175);
    return [
      svg('rect', { class: 'prompt', x: x - 125, y: this.height / 2 - 25, width: 250, height: 50, rx: 25 }),
      svg('text', { class: 'prompt-text', x, y: this.height / 2 + 8 }, prompt),
    ];
  }

  /** Only the places that can be used are buttons, so that Tab goes straight to them. */
  hitArea(place, checkers, marks) {
    const { words } = this.picture;
    const top = this.isAtTheTop(place);
    const reach = this.height / 2 - 26;
    const area = svg('rect', { class: 'area', 'data-place': place, x: this.spot('own', place, 0).x - 25, y: top ? 0 : this.height - reach, width: POINT, height: place === BAR && this.picture.editable ? this.height : reach });
    const opposing = place > OFF && place < BAR ? checkers.other[BAR - place] : 0;
    const target = marks.targets.includes(place);
    const parts = [
      place === BAR ? words.bar : place === OFF ? words.off : `${words.point} ${place}`,
      checkers.own[place] && `${checkers.own[place]} ${words.own}`,
      opposing && `${opposing} ${words.other}`,
      target && words.target,
    ].filter(Boolean);
    if (target || (this.picture.editable && place > OFF) || (marks.selected === null ? marks.sources.includes(place) : marks.selected === place)) {
      area.setAttribute('role', 'button');
      area.setAttribute('tabindex', 0);
      area.setAttribute('aria-pressed', marks.selected === place);
      area.classList.add(target ? 'target' : 'source');
    } else if (parts.length > 1) {
      area.setAttribute('role', 'img');
    }
    if (area.hasAttribute('role')) area.setAttribute('aria-label', parts.join(', '));
    return area;
  }
}
