// Keeps each line of a LineBox until the server has answered it. A server that restarts reloads the page, so the tab stores them.
{
  const PATIENCE_MILLIS = 3000;
  const RETRY_MILLIS = 200;
  const lines = new Map(JSON.parse(sessionStorage.getItem('unanswered') ?? '[]'));
  const givenBack = new Map();
  const waiting = new Map();
  let typing;
  let reloading = false;
  const notices = Object.assign(document.createElement('div'), { className: 'unanswered', role: 'alert' });

  const show = () => {
    sessionStorage.setItem('unanswered', JSON.stringify([...lines]));
    const late = [...lines].filter(([text]) => !waiting.has(text));
    notices.replaceChildren(...late.map(([text, words]) => {
      const notice = Object.assign(document.createElement('p'), { textContent: words.unanswered.replace('{line}', () => text) });
      notice.append(Object.assign(document.createElement('button'), { textContent: words.close, onclick: () => forget(text) }));
      return notice;
    }));
    if (late.length) document.body.append(notices);
    else notices.remove();
  };

  const forget = (text) => {
    clearTimeout(waiting.get(text));
    [lines, givenBack, waiting].forEach((kept) => kept.delete(text));
    show();
  };

  const noteUnsaved = (box, text) => lines.set(text, { ...box.dataset, unanswered: box.dataset.unsaved });

  videau.awaitAnswer = (box, text) => {
    typing = undefined;
    forget(text);
    lines.set(text, { ...box.dataset });
    waiting.set(text, setTimeout(() => {
      waiting.delete(text);
      if (reloading) noteUnsaved(box, text);
      givenBack.set(text, box);
      videau.giveBack(box, text);
      show();
    }, document.querySelector('.offline') ? 0 : PATIENCE_MILLIS));
    show();
  };

  videau.answered = (text) => {
    if (givenBack.has(text)) videau.takeBack(givenBack.get(text), text);
    forget(text);
  };

  addEventListener('input', (key) => {
    const box = key.target.closest?.('.takes-lines');
    if (box && key.isTrusted) typing = { box, text: box.inputElement.value, at: Date.now() };
  }, true);
  const halfTyped = () => typing?.text.trim() && typing.box.isConnected && typing.box.inputElement.value === typing.text;

  // Once someone is signed out, their first key makes Vaadin reload the page. It waits for the rest of the line, and for its answer.
  window.navigation?.addEventListener('navigate', (leaving) => {
    if (leaving.navigationType !== 'reload') return;
    reloading = true;
    if (waiting.size || (halfTyped() && Date.now() - typing.at < PATIENCE_MILLIS)) {
      leaving.preventDefault();
      setTimeout(() => location.reload(), RETRY_MILLIS);
    }
  });

  // An older browser cannot put off a reload, nor tell it from leaving.
  addEventListener('pagehide', () => {
    if (halfTyped() && (reloading || !window.navigation)) {
      noteUnsaved(typing.box, typing.text);
      show();
    }
  });

  addEventListener('DOMContentLoaded', show);
}
