// What every page needs before its first paint.
window.videau = {
  applyTheme() {
    const chosen = localStorage.getItem('theme');
    const dark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    document.documentElement.setAttribute('theme', dark ? 'dark' : 'light');
  },
  switchTheme() {
    localStorage.setItem('theme', document.documentElement.getAttribute('theme') === 'dark' ? 'light' : 'dark');
    this.applyTheme();
  },
  switchLanguage(language) {
    document.cookie = `language=${language}; path=/; max-age=31536000; samesite=lax`;
    location.reload();
  },
};
window.videau.applyTheme();
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', window.videau.applyTheme);

// Scales its content to fill its parent, for the wall screen.
customElements.define('videau-fit', class extends HTMLElement {
  watcher = new ResizeObserver(() => {
    const room = this.parentElement;
    this.style.scale = 0.98 * Math.min(room.clientWidth / this.offsetWidth, room.clientHeight / Math.max(this.offsetHeight, 240));
  });

  connectedCallback() {
    [this, this.parentElement].forEach((box) => this.watcher.observe(box));
  }

  disconnectedCallback() {
    this.watcher.disconnect();
  }
});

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
        const focused = this.contains(document.activeElement) && document.activeElement.dataset.action;
        this.innerHTML = this.parts.join('');
        if (focused) this.querySelector(`[data-action="${focused}"]`)?.focus({ preventScroll: true });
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
