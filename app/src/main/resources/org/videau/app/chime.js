// Chimes and vibrates when Chime.java counts one more call. A browser allows neither before the page has been tapped.
{
  const NOTES = [784, 988, 1319];
  let audio;
  let lastSeen = [];

  const isMuted = () => localStorage.getItem('chime') === 'off';
  const state = () => (isMuted() ? 'off' : audio?.state === 'running' ? 'on' : 'locked');
  const draw = () => document.querySelector('videau-chime')?.draw();

  const unlock = () => {
    audio ??= Object.assign(new AudioContext(), { onstatechange: draw });
    return audio.resume();
  };

  const ring = () => {
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([300, 150, 300]);
    // Notes given to a locked page would sound at its next tap, however much later.
    if (state() !== 'on') return;
    [...NOTES, ...NOTES].forEach((frequency, index) => {
      const start = audio.currentTime + index * 0.2 + (index < NOTES.length ? 0 : 0.3);
      const note = new OscillatorNode(audio, { frequency, type: 'triangle' });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0.5, start).exponentialRampToValueAtTime(0.001, start + 0.7);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + 0.7);
    });
  };

  addEventListener('click', (tap) => {
    if (tap.target.closest?.('videau-chime button')) {
      localStorage.setItem('chime', state() === 'on' ? 'off' : 'on');
      if (!isMuted()) unlock().then(ring);
      draw();
    } else if (state() === 'locked' && document.querySelector('videau-chime:not([hidden])')) {
      unlock();
    }
  });

  customElements.define('videau-chime', class extends HTMLElement {
    static observedAttributes = ['rings'];
    status = Object.assign(document.createElement('span'), { className: 'hint', role: 'status' });
    button = Object.assign(document.createElement('button'), { className: 'soft', type: 'button' });

    connectedCallback() {
      // Someone who has just signed up has tapped already.
      if (state() === 'locked' && !this.hidden && navigator.userActivation?.hasBeenActive) unlock();
      this.drawSoon();
    }

    attributeChangedCallback(name, before, rings) {
      const [page, count] = rings.split(':');
      if (page === lastSeen[0] && Number(count) > lastSeen[1] && !isMuted()) ring();
      lastSeen = [page, Number(count)];
      this.drawSoon();
    }

    // Vaadin sets the texts one attribute at a time.
    drawSoon() {
      queueMicrotask(() => this.draw());
    }

    draw() {
      if (!this.contains(this.button)) this.append(this.status, this.button);
      this.status.textContent = this.dataset[state()];
      this.button.textContent = state() === 'on' ? this.dataset.mute : this.dataset.turnon;
    }
  });
}
