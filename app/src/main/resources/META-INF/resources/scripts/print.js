document.querySelector('button.print').addEventListener('click', () => print());
