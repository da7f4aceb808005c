// All that says what the page shows is after the # of its address, so Back works, and so does a link.

class Address {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.read();
    addEventListener('popstate', () => {
      this.read();
      onChange();
    });
  }

  read() {
    this.settings = new URLSearchParams(location.hash.slice(1));
  }

  /** @param {string} name */
  get(name) {
    return this.settings.get(name);
  }

  /**
   * @param {Record<string, string | number | null>} changes A setting of null or '' is removed.
   * @param {boolean} isStep Whether Back is to undo it.
   */
  go(changes, isStep = true) {
    const before = String(this.settings);
    for (const [name, value] of Object.entries(changes)) {
      if (value === null || value === '') this.settings.delete(name); else this.settings.set(name, String(value));
    }
    const address = `${location.href.split('#')[0]}#${this.settings}`;
    if (String(this.settings) !== before) history[isStep ? 'pushState' : 'replaceState'](null, '', address);
    this.onChange();
  }

  /**
   * `range` is in nanoseconds from the start. The live page gives `at`, in Unix milliseconds.
   * @returns {[number, number]?}
   */
  get range() {
    const [from, to] = (this.get('range') ?? this.get('at') ?? '').split('-').map(Number)
        .map(time => this.get('range') ? time : (time - profile.startedAt) * 1e6);
    return from < to ? [Math.max(from, 0), Math.min(to, profile.elapsed)] : null;
  }
}
