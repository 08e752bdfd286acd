// What every page needs before its first paint.
window.videau = {
  applyTheme() {
    const chosen = localStorage.getItem('theme');
    const dark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    document.documentElement.setAttribute('theme', dark ? 'dark' : 'light');
  },
  switch: {
    theme() {
      localStorage.setItem('theme', document.documentElement.getAttribute('theme') === 'dark' ? 'light' : 'dark');
      videau.applyTheme();
    },
    language(button) {
      document.cookie = `language=${button.lang}; path=/; max-age=31536000; samesite=lax`;
      location.reload();
    },
  },
  offline: Object.assign(document.createElement('div'), { className: 'offline', role: 'alert' }),
  sayOffline(since) {
    const { lang, dataset } = document.documentElement;
    this.offline.textContent = dataset.offline.replace('{time}', new Date(since).toLocaleTimeString(lang, { timeStyle: 'short', hourCycle: 'h23' }));
    if (!this.offline.isConnected) document.body.append(this.offline);
  },
};
window.videau.applyTheme();
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', window.videau.applyTheme);

addEventListener('click', (tap) => {
  const button = tap.target.closest?.('[data-switch]');
  if (button) videau.switch[button.dataset.switch](button);
});

// On a phone the side bar is a drawer. "More" opens it, and any other tap or Escape closes it.
const showMenu = (open) => {
  document.documentElement.classList.toggle('menu-open', open);
  document.querySelector('.bottom .more')?.setAttribute('aria-expanded', open);
};
addEventListener('click', (tap) => showMenu(tap.target.closest?.('.bottom .more')?.getAttribute('aria-expanded') === 'false'));
addEventListener('keydown', (key) => key.key === 'Escape' && showMenu(false));

// The buttons in a phone's header that unfold a tournament's search or links.
addEventListener('click', (tap) => {
  const part = tap.target.closest?.('[data-unfolds]')?.dataset.unfolds;
  const page = tap.target.closest?.('main');
  if (part && page.classList.toggle(`with-${part}`) && part === 'search') page.querySelector('.toolbar input')?.focus();
});

// A room's plain-HTTP network gives pages no navigator.clipboard, but the older command works there.
addEventListener('click', (tap) => {
  const button = tap.target.closest?.('button.copy');
  if (button) {
    getSelection().selectAllChildren(button.closest('.stack').querySelector('.copyable'));
    if (document.execCommand('copy')) button.textContent = button.dataset.copied;
  }
});

// A phone shows one round of a bracket: where a search found someone, or the one that was chosen, or the one being played.
videau.showRounds = (within) => {
  for (const bracket of within.querySelectorAll('.bracket')) {
    const parts = [...bracket.querySelectorAll('[data-round]')];
    const found = [...bracket.querySelectorAll('.found')].pop()?.closest('[data-round]').dataset.round;
    if (found !== bracket.found) [bracket.found, bracket.round] = [found, found ?? bracket.round];
    const shown = parts.some((part) => part.dataset.round === bracket.round) ? bracket.round : bracket.dataset.current;
    parts.forEach((part) => part.classList.toggle('other-round', part.dataset.round !== shown));
  }
};
addEventListener('click', (tap) => {
  const step = tap.target.closest?.('[data-go]');
  const bracket = step?.closest('.bracket');
  if (bracket) {
    bracket.round = step.dataset.go;
    videau.showRounds(bracket.parentElement);
    // At either end the focus stays off the other button, which would lead back.
    bracket.querySelectorAll('.round:not(.other-round) button')[step.nextElementSibling ? 0 : 1].focus({ preventScroll: true });
  }
});
videau.scrollToFound = () => [...document.querySelectorAll('.found')].pop()?.scrollIntoView({ block: 'center', inline: 'center' });

// Changes only what differs, so that scrolling, typing and the focus survive. A button never turns into another under a finger.
const mendChildren = (old, next) => {
  const [olds, nexts] = [[...old.childNodes], [...next.childNodes]];
  nexts.forEach((child, index) => (olds[index] ? mend(olds[index], child) : old.append(child)));
  olds.slice(nexts.length).forEach((child) => child.remove());
};
const mend = (old, next) => {
  if (old.isEqualNode(next)) return;
  if (old.nodeName !== next.nodeName || !old.attributes || old.dataset.action !== next.dataset.action) return old.replaceWith(next);
  old.getAttributeNames().filter((name) => !next.hasAttribute(name)).forEach((name) => old.removeAttribute(name));
  [...next.attributes].forEach(({ name, value }) => old.getAttribute(name) !== value && old.setAttribute(name, value));
  mendChildren(old, next);
};
videau.redraw = (container, html) => {
  const focused = container.contains(document.activeElement) && document.activeElement.dataset.action;
  mendChildren(container, Object.assign(document.createElement('template'), { innerHTML: html }).content);
  videau.showRounds(container);
  if (focused) container.querySelector(`[data-action="${focused}"]`)?.focus({ preventScroll: true });
};

// Shows the HTML that HtmlFragment.java sends in parts.
customElements.define('videau-fragment', class extends HTMLElement {
  parts = [];
  drawn = true;

  receive(index, html) {
    this.parts[index] = html;
    if (this.drawn) {
      this.drawn = false;
      queueMicrotask(() => {
        this.drawn = true;
        videau.redraw(this, this.parts.join(''));
      });
    }
  }
});
for (let index = 0; index < 100; index++) {
  Object.defineProperty(customElements.get('videau-fragment').prototype, `part${index}`, {
    get() { return this.parts[index]; },
    set(html) { this.receive(index, html); },
  });
}

// A notice lies over an open dialog, and a tap on its Undo is no tap outside.
addEventListener('vaadin-overlay-outside-click', (outside) => {
  if (outside.detail.sourceEvent.composedPath().some((part) => part.localName === 'vaadin-notification-card')) {
    outside.preventDefault();
    outside.stopPropagation();
  }
}, true);
