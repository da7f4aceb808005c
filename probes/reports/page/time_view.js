// When things happened: a strip for each isolate and each busy process, in which a range is chosen.

/** @typedef {{name: string, bins: Float64Array, marks: Map<number, number[]>}} Strip */

class TimeView {
  static kMostProcesses = 4;
  static kBinWidth = 3;
  static kStripHeight = 22;
  static kMarkNames = ['collection', 'stall', 'compilation'];
  static keys = 'Drag or arrows choose a time · Shift widens · b busiest · Esc all';

  /** @type {Strip[]} */
  strips = [];
  binCount = 0;
  /** @type {[number, number]?} The first and the last bin, while the pointer is down. */
  dragged = null;

  /** @param {HTMLElement} panel @param {Page} page */
  constructor(panel, page) {
    this.panel = panel;
    this.page = page;
    this.canvas = /** @type {HTMLCanvasElement} */ (byId('strips'));
    panel.hidden = profile.timeline.length === 0;
    byId('busiest').onclick = this.actions.b;
    byId('whole').onclick = this.actions.Escape;
    this.canvas.onpointerdown = event => {
      this.canvas.setPointerCapture(event.pointerId);
      this.dragged = [this.binUnder(event), this.binUnder(event)];
    };
    this.canvas.onpointermove = event => {
      if (this.dragged) this.dragged[1] = this.binUnder(event);
      this.paint();
      page.say(this.storyOf(this.spanOf(this.dragged ?? [this.binUnder(event), this.binUnder(event)])));
    };
    this.canvas.onpointerup = () => this.dragged && this.choose(this.dragged);
    this.canvas.onpointercancel = () => this.dragged = null;
    this.canvas.onfocus = () => byId('keys').textContent = TimeView.keys;
    new ResizeObserver(() => this.draw()).observe(this.canvas);
  }

  get binLength() {
    return profile.elapsed / this.binCount;
  }

  /** @param {number} time */
  binAt(time) {
    return Math.max(Math.min(Math.floor(time / this.binLength), this.binCount - 1), 0);
  }

  /** @param {PointerEvent} event */
  binUnder({clientX}) {
    const {left, width} = this.canvas.getBoundingClientRect();
    return this.binAt((clientX - left) / width * profile.elapsed);
  }

  /** @param {number[]} bins @returns {[number, number]} */
  spanOf(bins) {
    return [Math.round(Math.min(...bins) * this.binLength), Math.round((Math.max(...bins) + 1) * this.binLength)];
  }

  /** @param {number[]} bins */
  choose(bins) {
    this.dragged = null;
    const inside = bins.map(bin => Math.max(Math.min(bin, this.binCount - 1), 0));
    this.page.address.go({range: this.spanOf(inside).join('-')});
  }

  draw() {
    if (this.panel.hidden) return;
    const binCount = Math.max(Math.floor(this.canvas.clientWidth / TimeView.kBinWidth), 1);
    if (binCount !== this.binCount) {
      this.binCount = binCount;
      this.strips = this.measure();
      byId('strip-names').replaceChildren(...this.strips.map(({name}) => element('div', {title: name}, name)));
      this.canvas.style.height = `${this.strips.length * TimeView.kStripHeight}px`;
    }
    this.paint();
    byId('whole').hidden = !this.page.range;
    byId('range').textContent = this.storyOf(this.page.range ?? [0, profile.elapsed]);
  }

  /** A process is busy for its peak, so that a short burst is not left out. */
  measure() {
    /** @type {Map<number | Frame, Strip>} */
    const strips = new Map();
    const stripOf = (/** @type {number | Frame} */ key, /** @type {string} */ name) =>
      strips.get(key) ?? strips.set(key, {name, bins: new Float64Array(this.binCount), marks: new Map()}).get(key);
    for (const [start, end, isolate, cells, marks] of profile.timeline) {
      const own = stripOf(isolate, isolate === 0 ? 'Main isolate' : `Isolate ${isolate}`);
      const first = this.binAt(start);
      for (const [kind] of marks) own.marks.set(kind, [...own.marks.get(kind) ?? [], first]);
      /** @type {Map<Strip, number>} */
      const amounts = new Map();
      const add = (/** @type {Strip} */ strip, /** @type {number} */ amount) => amounts.set(strip, (amounts.get(strip) ?? 0) + amount);
      for (let at = 0; at < cells.length; at += 2) {
        const {process} = allNodes[cells[at]];
        if (!isIdle(process)) add(own, cells[at + 1]);
        if (process.kind === 'process') add(stripOf(process, process.name), cells[at + 1]);
      }
      for (let bin = first; bin <= this.binAt(end); ++bin) {
        const share = shareWithin(start, end, this.spanOf([bin]));
        for (const [strip, amount] of amounts) strip.bins[bin] += amount * share;
      }
    }
    const all = [...strips].map(([key, strip]) => ({isIsolate: typeof key === 'number', strip, peak: Math.max(...strip.bins)}));
    const processes = all.filter(each => !each.isIsolate).sort((left, right) => right.peak - left.peak);
    return [...all.filter(each => each.isIsolate), ...processes.slice(0, TimeView.kMostProcesses)].map(each => each.strip);
  }

  paint() {
    const {kStripHeight} = TimeView;
    const {clientWidth: width, clientHeight: height} = this.canvas;
    Object.assign(this.canvas, {width: width * devicePixelRatio, height: height * devicePixelRatio});
    const pen = this.canvas.getContext('2d');
    pen.scale(devicePixelRatio, devicePixelRatio);
    const use = (/** @type {string} */ name) => pen.fillStyle = getComputedStyle(this.canvas).getPropertyValue(`--${name}`);
    const step = width / this.binCount;
    const top = Math.max(...this.strips.map(strip => Math.max(...strip.bins)), 1);
    this.strips.forEach(({bins, marks}, row) => {
      const floor = (row + 1) * kStripHeight;
      use('rule');
      pen.fillRect(0, floor - 1, width, 1);
      use('activity');
      bins.forEach((amount, bin) => pen.fillRect(bin * step, floor, step + 0.3, -(kStripHeight - 7) * amount / top));
      for (const [kind, places] of marks) {
        use(TimeView.kMarkNames[kind]);
        for (const bin of new Set(places)) pen.fillRect(bin * step, floor - kStripHeight + 2 * kind + 1, step, 2);
      }
    });
    const [from, to] = (this.dragged ? this.spanOf(this.dragged) : this.page.range ?? [0, profile.elapsed])
        .map(time => time / profile.elapsed * width);
    use('veil');
    pen.fillRect(0, 0, from, height);
    pen.fillRect(to, 0, width - to, height);
  }

  /** @param {[number, number]} range */
  storyOf(range) {
    const told = marksWithin(range).flatMap(({count, longest, about}, kind) => {
      const name = TimeView.kMarkNames[kind];
      return count > 0 ? [`${counted(count, name, `${name}s`)}, up to ${timeText(longest)} (${about})`] : [];
    });
    return [`${timeText(range[0])} to ${timeText(range[1])}`, ...told].join(' · ');
  }

  /** @param {number} step @param {KeyboardEvent} event */
  move(step, {shiftKey}) {
    const {range} = this.page;
    const bins = range ? [this.binAt(range[0] + 1), this.binAt(range[1] - 1)] : [-step, -step];
    const moves = (/** @type {number} */ end) => !shiftKey || (end === 0) === (step < 0);
    this.choose(bins.map((bin, end) => moves(end) ? bin + step : bin));
  }

  /** The fullest bin, with those beside it that are at least half as full. */
  chooseBusiest() {
    const sums = Array.from({length: this.binCount}, (_, bin) => this.strips.reduce((sum, {bins}) => sum + bins[bin], 0));
    const peak = Math.max(...sums);
    let first = sums.indexOf(peak);
    let last = first;
    while (sums[first - 1] >= peak / 2) --first;
    while (sums[last + 1] >= peak / 2) ++last;
    this.choose([first, last]);
  }

  actions = {
    ArrowLeft: (/** @type {KeyboardEvent} */ event) => this.move(-1, event),
    ArrowRight: (/** @type {KeyboardEvent} */ event) => this.move(1, event),
    b: () => this.chooseBusiest(),
    Escape: () => this.page.address.go({range: null}),
  };
}
