// Leaves the addresses of plain pages to the browser. Vaadin's router would take them for its own, and spoil the way back.
{
  const isPlain = (url) => new RegExp(`^(${document.documentElement.dataset.plain})$`).test(url.split('?')[0].replace(document.baseURI, ''));

  addEventListener('click', (tap) => {
    const link = tap.target.closest?.('a[href]');
    if (link && isPlain(link.href)) link.setAttribute('router-ignore', '');
  }, true);

  addEventListener('popstate', (move) => {
    if (isPlain(location.href)) {
      move.stopImmediatePropagation();
      location.reload();
    }
  }, true);

  // A visitor who came from a plain page for a dialog goes back once there is nothing left to read.
  const leaveIfDone = (changes) => {
    const closed = changes.some((change) => [...change.removedNodes].some((node) => node.localName === 'vaadin-dialog-overlay'));
    const busy = document.querySelector('vaadin-dialog-overlay, vaadin-notification-card');
    if (closed && !busy && document.querySelector('a.way-back') && document.referrer.startsWith(location.href)) history.back();
  };
  addEventListener('DOMContentLoaded', () => new MutationObserver(leaveIfDone).observe(document.body, { childList: true }));
}
