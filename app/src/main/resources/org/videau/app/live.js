// Keeps a plain page up to date from its server-sent events. Snapshot.java describes them.
{
  const CUT = '<!--"-->';
  const RETRY_MILLIS = 3000;
  const SILENCE_MILLIS = 35_000;
  const SLIDE_MILLIS = 15_000;
  const TYPING_MILLIS = 200;

  const main = document.querySelector('main');
  let parts = main.innerHTML.split(CUT);
  let shown = main.dataset.snapshot;
  let address = location.href;
  let heardAt = Date.now();
  let misses = 0;
  let events, loading, timer;

  const after = (millis, step) => {
    clearTimeout(timer);
    timer = setTimeout(step, millis);
  };

  const heard = () => {
    [heardAt, misses] = [Date.now(), 0];
    videau.offline.remove();
    after(SILENCE_MILLIS, lose);
  };

  const show = (id, title, next) => {
    [shown, document.title, parts] = [id, title, next];
    videau.redraw(main, parts.join(''));
  };

  const receive = (event) => {
    heard();
    if (event.steps) show(event.id, event.title, event.steps.flatMap((step) => (Array.isArray(step) ? parts.slice(...step) : step)));
    if (event.fetch) load();
  };

  const hangUp = () => {
    events?.close();
    loading?.abort();
    clearTimeout(timer);
  };

  // A busy server ends each stream after its first events, so only a second loss in a row is worth a word.
  const lose = () => {
    hangUp();
    if (++misses > 1) videau.sayOffline(heardAt);
    // A whole room that comes back at once should not ask at once.
    after(RETRY_MILLIS * (0.5 + Math.random()), listen);
  };

  // A browser has six connections to a server, so a tab that is out of sight gives its own back.
  const listen = () => {
    hangUp();
    if (document.hidden) return;
    const url = new URL(address, document.baseURI);
    url.searchParams.set('since', shown);
    events = Object.assign(new EventSource(url), { onopen: heard, onmessage: (event) => receive(JSON.parse(event.data)), onerror: lose });
    after(2 * RETRY_MILLIS, lose);
  };

  const load = async (afterwards) => {
    hangUp();
    const { signal } = (loading = new AbortController());
    after(SILENCE_MILLIS, lose);
    const html = await fetch(address, { signal }).then((answer) => answer.status < 502 && answer.text()).catch(() => false);
    if (signal.aborted) return;
    if (!html) return lose();
    const page = new DOMParser().parseFromString(html, 'text/html');
    const next = page.querySelector('main[data-snapshot]');
    // Someone has signed in, or Videau has been upgraded.
    if (next?.dataset.build !== main.dataset.build) return location.reload();
    show(next.dataset.snapshot, page.title, next.innerHTML.split(CUT));
    afterwards?.();
    listen();
  };

  const search = (form) => {
    address = `${form.action}?${new URLSearchParams(new FormData(form))}`;
    history.replaceState(null, '', address);
    load(videau.scrollToFound);
  };
  main.addEventListener('input', (typed) => {
    hangUp();
    after(TYPING_MILLIS, () => search(typed.target.form));
  });
  main.addEventListener('submit', (sent) => {
    sent.preventDefault();
    search(sent.target);
  });

  let slideTimer = setTimeout(turn, SLIDE_MILLIS);
  function turn() {
    clearTimeout(slideTimer);
    slideTimer = setTimeout(turn, SLIDE_MILLIS);
    const next = main.querySelector('[data-next]')?.dataset.next;
    if (next) {
      address = next;
      load();
    }
  }
  main.addEventListener('click', (tap) => (tap.target.closest('button.back') ? history.back() : turn()));

  document.addEventListener('visibilitychange', listen);
  addEventListener('online', listen);
  // A screen that was reloaded as this page leaves its own steps in the history.
  addEventListener('popstate', () => location.reload());
  addEventListener('offline', () => videau.sayOffline(heardAt));
  videau.showRounds(main);
  main.querySelector('.tabs [aria-current=page]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  listen();
}
