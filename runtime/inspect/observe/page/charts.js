// The last five minutes, a second a point. If the VM keeps a profile, a point leads to its own.

/** @typedef {[time: number, busy: number, idle: number, heap: number, stalled: number, requests: number, responding: number, longest: number]} Point */

const KEPT_MS = 300000;
const LEAST_SHOWN_MS = 60000;

class Chart {
  /** @type {Point[]} */
  points = [];
  /** @type {number?} The time of the point under the pointer or the keys. */
  cursor = null;
  keepsProfile = false;

  /**
   * @param {string} title
   * @param {(point: Point, length: number) => number} read The length is of the point's own time, in seconds.
   * @param {(value: number) => string} text
   * @param {number} leastTop
   */
  constructor(title, read, text, leastTop) {
    this.text = text;
    this.leastTop = leastTop;
    this.read = (/** @type {number} */ index) => {
      const length = index > 0 ? (this.points[index][0] - this.points[index - 1][0]) / 1000 : 1;
      return read(this.points[index], Math.max(length, 0.001));
    };
    this.figure = element('dd', {});
    this.caption = element('small', {});
    this.canvas = /** @type {HTMLCanvasElement} */ (element('canvas', {height: 96}));
    this.link = element('a', {tabIndex: 0, target: '_blank'}, element('dt', {}, title), this.figure, this.canvas, this.caption);
    this.link.onpointermove = this.link.onpointerdown = event => this.pointAt(event);
    this.link.onpointerleave = this.link.onblur = () => this.choose(-1);
    this.link.onkeydown = event => this.press(event);
    byId('charts').append(this.link);
  }

  get span() {
    return Math.min(Math.max(this.end - this.points[0][0], LEAST_SHOWN_MS), KEPT_MS);
  }

  get end() {
    return this.points[this.points.length - 1][0];
  }

  /** @param {number[]} indices */
  highestOf(indices) {
    return indices.reduce((best, each) => this.read(each) > this.read(best) ? each : best, indices[0] ?? -1);
  }

  /** A spike is a pixel wide, so the pointer takes the highest point near it. @param {PointerEvent} event */
  pointAt({clientX}) {
    if (this.points.length === 0) return;
    const {right, width} = this.canvas.getBoundingClientRect();
    const time = this.end - (right - clientX) / width * this.span;
    const reach = Math.max(4 / width * this.span, 600);
    this.choose(this.highestOf([...this.points.keys()].filter(index => Math.abs(this.points[index][0] - time) <= reach)));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const step = {ArrowLeft: -1, ArrowRight: 1}[event.key];
    if (!step || this.points.length === 0) return;
    event.preventDefault();
    this.choose(Math.min(Math.max(this.chosenIndex + step, 0), this.points.length - 1));
  }

  /** @param {number} index */
  choose(index) {
    this.cursor = this.points[index]?.[0] ?? null;
    this.draw();
  }

  /** With no cursor it is the highest. */
  get chosenIndex() {
    const index = this.points.findIndex(([time]) => time === this.cursor);
    return index >= 0 ? index : this.highestOf([...this.points.keys()]);
  }

  draw() {
    if (this.points.length === 0) return setText(this.figure, '…');
    const index = this.chosenIndex;
    const [time] = this.points[index];
    setText(this.figure, this.text(this.read(this.points.length - 1)));
    setText(this.caption, `${this.cursor === null ? 'Peak ' : ''}${this.text(this.read(index))} at ${new Date(time).toLocaleTimeString()}`);
    const from = this.points[index - 1]?.[0] ?? time - 1000;
    if (this.keepsProfile) this.link.setAttribute('href', `${base}history?format=html&from=${from - 5000}&to=${time + 5000}#at=${from}-${time}`);
    this.link.title = this.keepsProfile ? 'Open the profile of that second' : 'With --keep-profile this leads to the profile of any second';

    const width = this.canvas.width = 2 * this.canvas.clientWidth;
    const pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d'));
    const scale = this.canvas.height / Math.max(...this.points.map((_, each) => this.read(each)), this.leastTop);
    const xOf = (/** @type {number} */ moment) => Math.round(width * (1 - (this.end - moment) / this.span));
    const style = getComputedStyle(this.canvas);
    this.points.forEach(([end], each) => {
      const left = xOf(this.points[each - 1]?.[0] ?? end - 1000);
      pen.fillStyle = style.getPropertyValue(each === index ? '--accent' : '--chart');
      pen.fillRect(left, this.canvas.height, Math.max(xOf(end) - left, 2), -this.read(each) * scale);
    });
  }
}

const charts = [
  new Chart('Busy', ([, busy, idle]) => busy / (busy + idle || 1), percent, 1),
  new Chart('Heap', point => point[3], megabytes, 1),
  new Chart('Stalled', point => point[4], milliseconds, 1e7),
  new Chart('Requests a second', (point, length) => point[5] / length, whole, 1),
  new Chart('Mean response', point => point[6] / (point[5] || 1), milliseconds, 1e6),
  new Chart('Slowest response', point => point[7], milliseconds, 1e6),
];

/** @param {Overview} vm */
function showCharts({history, keeps_profile: keepsProfile}) {
  for (const chart of charts) Object.assign(chart, {points: history, keepsProfile}).draw();
}
