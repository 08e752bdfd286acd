// Says when the server cannot be reached. A dead connection can look alive for minutes, so the page asks.
{
  const ASK_EVERY_MILLIS = 5000;
  const SLEEP_MILLIS = 20_000;
  let answeredAt = Date.now();
  let misses = 0;
  let missedUpdates = false;

  const sayOffline = () => {
    videau.sayOffline(answeredAt);
    missedUpdates = true;
  };

  const ask = async () => {
    if (document.hidden) return;
    const patience = new AbortController();
    setTimeout(() => patience.abort(), ASK_EVERY_MILLIS);
    const answer = await fetch('images/videau.svg', { method: 'HEAD', cache: 'no-store', credentials: 'omit', signal: patience.signal }).catch(() => null);
    if (answer?.status < 500) {
      const stale = missedUpdates || Date.now() - answeredAt > SLEEP_MILLIS;
      [answeredAt, misses] = [Date.now(), 0];
      videau.offline.remove();
      // An open form is worth more than being up to date at once.
      missedUpdates = stale && document.querySelector('vaadin-dialog-overlay') !== null;
      if (stale && !missedUpdates && document.querySelector('.reload-on-wake')) {
        // A whole room that comes back at once should not ask at once.
        setTimeout(() => location.reload(), Math.random() * 2000);
      }
    } else if (++misses > 1) {
      sayOffline();
    }
  };

  setInterval(ask, ASK_EVERY_MILLIS);
  document.addEventListener('visibilitychange', ask);
  addEventListener('online', ask);
  addEventListener('offline', sayOffline);
}
