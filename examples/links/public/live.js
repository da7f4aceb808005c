// Keeps the counts of visits up to date.
new EventSource('/live').addEventListener('message', event => {
  /** @type {{code: string, visits: number}[]} */
  const links = JSON.parse(event.data);
  for (const {code, visits} of links) {
    const cell = document.querySelector(`[data-code="${CSS.escape(code)}"]`);
    if (cell) cell.textContent = String(visits);
  }
});
