// Keeps each line of a LineBox until the server has answered it. A server that restarts reloads the page, so the tab stores them.
{
  const PATIENCE_MILLIS = 3000;
  const lines = new Map(JSON.parse(sessionStorage.getItem('unanswered') ?? '[]'));
  const givenBack = new Map();
  const waiting = new Map();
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

  videau.awaitAnswer = (box, text) => {
    forget(text);
    lines.set(text, { ...box.dataset });
    waiting.set(text, setTimeout(() => {
      waiting.delete(text);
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

  addEventListener('DOMContentLoaded', show);
}
