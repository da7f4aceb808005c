// The profile, and the sums that the views show. Stacks can be very deep, so nothing recurses.

/**
 * @typedef {{path: string, text: string, isLibrary: boolean}} Source
 * @typedef {{id: number, name: string, kind: string, isDetail: boolean, source?: Source, firstLine: number, isMatch: boolean}} Frame
 * @typedef {{frame: Frame, source?: Source, line: number}} Place
 * @typedef {{depth: number, place: Place, parent: StackNode?, process: Frame, own: number, compiled: number, self: number,
 *     total: number, before: number}} StackNode
 * @typedef {{place: Place, own: number, compiled: number, self: number, total: number}} Cost
 * @typedef {[start: number, end: number, isolate: number, cells: number[], marks: [number, number, number, string][]]} Slice
 */

/** @type {Record<string, any> & {timeline: Slice[], sources: Source[], difference?: Difference}} */
const profile = JSON.parse(document.getElementById('data').textContent);

/** A frame is a name, and a place is one line of a frame. @returns {{frames: Frame[], places: Place[]}} */
function readPlaces() {
  const frames = [];
  const places = profile.places.map(([name, kind, sourceIndex, firstLine, line]) => {
    const source = profile.sources[sourceIndex];
    const last = frames.at(-1);
    if (last?.name !== name || last.kind !== kind) {
      const isDetail = kind === 'wait' || kind === 'class';
      frames.push({id: frames.length, name, kind, isDetail, source, firstLine, isMatch: false});
    }
    return {frame: frames.at(-1), source, line};
  });
  return {frames, places};
}

/** They come depth first, as four numbers each. @returns {StackNode[]} */
function readNodes() {
  const nodes = [];
  const path = [null];
  for (let at = 0; at < profile.nodes.length; at += 4) {
    const depth = profile.nodes[at];
    const place = places[profile.nodes[at + 1]];
    const parent = path[depth - 1];
    const process = parent?.process ?? place.frame;
    const before = profile.difference?.before[at / 4] ?? 0;
    nodes.push(path[depth] = {depth, place, parent, process, own: 0, compiled: 0, self: 0, total: 0, before});
  }
  return nodes;
}

/** How much of a slice lies in the range. @param {number} start @param {number} end @param {[number, number]} range */
function shareWithin(start, end, [from, to]) {
  const length = Math.min(end, profile.elapsed) - start;
  return length > 0 ? Math.max(Math.min(end, to) - Math.max(start, from), 0) / length : 0;
}

/** Gives every node what it had in that time, or in all. @param {[number, number]?} range */
function weighWithin(range) {
  const amounts = new Float64Array(allNodes.length);
  for (const [start, end, , cells] of range ? profile.timeline : []) {
    const share = shareWithin(start, end, range);
    for (let at = 0; share > 0 && at < cells.length; at += 2) amounts[cells[at]] += share * cells[at + 1];
  }
  allNodes.forEach((node, index) => {
    const whole = profile.nodes[4 * index + 2];
    node.total = node.self = node.own = range ? Math.max(Math.round(amounts[index]), 0) : whole;
    node.compiled = whole > 0 ? profile.nodes[4 * index + 3] * node.own / whole : 0;
    // A wait or a class only says more about what its caller did.
    if (node.place.frame.isDetail && node.parent) node.parent.self += node.own;
  });
  for (const node of allNodes.toReversed()) {
    if (node.parent) node.parent.total += node.total;
  }
}

/** The collections, the stalls and the compilations. @param {[number, number]} range */
function marksWithin(range) {
  const sums = [0, 1, 2].map(() => ({count: 0, longest: -1, about: ''}));
  for (const [start, end, , , marks] of profile.timeline) {
    for (const [kind, count, longest, about] of shareWithin(start, end, range) > 0 ? marks : []) {
      sums[kind].count += count;
      if (longest > sums[kind].longest) Object.assign(sums[kind], {longest, about});
    }
  }
  return sums;
}

const {frames, places} = readPlaces();
const allNodes = readNodes();
weighWithin(null);

const isIdle = frame => frame.kind === 'vm' && ['(idle)', '(off cpu)'].includes(frame.name);
const heaviestFirst = (left, right) => right.total - left.total;

/** Tells the action, for each node, whether one of its callers has the same key. */
function forEachNode(nodes, keyOf, action) {
  const path = [];
  const timesOnPath = new Map();
  for (const node of nodes) {
    while (path.length >= node.depth) {
      const left = path.pop();
      timesOnPath.set(left, timesOnPath.get(left) - 1);
    }
    const key = keyOf(node.place, node);
    const times = timesOnPath.get(key) ?? 0;
    timesOnPath.set(key, times + 1);
    path.push(key);
    action(node, key, times > 0);
  }
}

/**
 * Self and total for each key but null. Recursion counts once.
 * @template Key
 * @param {StackNode[]} nodes
 * @param {(place: Place, node: StackNode) => Key?} keyOf
 * @returns {Map<Key, Cost>}
 */
function costsBy(nodes, keyOf) {
  const costs = new Map();
  forEachNode(nodes, keyOf, (node, key, isRepeat) => {
    if (key === null) return;
    if (!costs.has(key)) {
      costs.set(key, {place: node.place, own: 0, compiled: 0, self: 0, total: 0});
    }
    const cost = costs.get(key);
    cost.own += node.own;
    cost.compiled += node.compiled;
    cost.self += node.self;
    if (!isRepeat) cost.total += node.total;
  });
  return costs;
}

/** Any case matches. Selectors are full of the signs of a regex, so one must be between slashes. */
function matcherFor(query) {
  const pattern = /^\/(.+)\/$/.exec(query)?.[1];
  if (pattern) {
    try {
      const regex = new RegExp(pattern, 'i');
      return name => regex.test(name);
    } catch {
      // It is plain text after all.
    }
  }
  const text = query.toLowerCase();
  return name => name.toLowerCase().includes(text);
}

/** How much is in the stacks that hold a match. */
function matchedAmount(nodes) {
  return costsBy(nodes, place => place.frame.isMatch || null).get(true)?.total ?? 0;
}

