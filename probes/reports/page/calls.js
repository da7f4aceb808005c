// The trees that the flame graph and the call tree show: by callers, or inverted.

/**
 * @typedef {object} Call
 * @property {Frame} frame
 * @property {Call?} parent
 * @property {number} depth
 * @property {Call[]} callees The heaviest first.
 * @property {number} self
 * @property {number} total
 * @property {number} before In a comparison, its total in the earlier profile.
 */

/** @type {Frame} */
const kRootFrame = {id: -1, name: 'all', kind: 'root', isDetail: false, firstLine: 0, isMatch: false};

/**
 * Merges the stacks by name, into calls. Folding skips each frame that is already in its stack,
 * unless it is the leaf, so every method keeps its self and its total.
 * @param {StackNode[]} nodes
 * @param {boolean} isFolded
 * @returns {Call}
 */
function callTree(nodes, isFolded) {
  /** @type {Call[]} */
  const calls = [];
  /** @type {Map<number, number>} */
  const known = new Map();
  const newCall = (/** @type {Frame} */ frame, /** @type {Call?} */ parent) =>
    calls.push({frame, parent, depth: parent ? parent.depth + 1 : 0, callees: [], self: 0, total: 0, before: 0}) - 1;
  const calleeOf = (/** @type {number} */ caller, /** @type {Frame} */ frame) => {
    const key = caller * frames.length + frame.id;
    if (!known.has(key)) known.set(key, newCall(frame, calls[caller]));
    return known.get(key);
  };

  // By depth, what the stack has become where it ends, and where it goes on.
  const asLeaf = [newCall(kRootFrame, null)];
  const asCaller = [...asLeaf];
  forEachNode(nodes, place => place.frame, (node, frame, isRepeat) => {
    const caller = (frame.isDetail ? asLeaf : asCaller)[node.depth - 1];
    const isSkipped = isFolded && isRepeat;
    const index = isSkipped && calls[caller].frame === frame ? caller : calleeOf(caller, frame);
    calls[index].self += node.self;
    calls[index].total += node.own;
    calls[index].before += node.before;
    asLeaf[node.depth] = index;
    asCaller[node.depth] = isSkipped ? caller : index;
  });

  for (const call of calls.toReversed()) {
    call.callees.reverse().sort(heaviestFirst);
    if (!call.parent) continue;
    call.parent.before += call.before;
    if (call.total === 0) continue;
    call.parent.total += call.total;
    call.parent.callees.push(call);
  }
  return calls[0];
}

/** A method where the work was done, with its callers beneath. They are found when first asked for. */
class InvertedCall {
  self = 0;
  total = 0;
  before = 0;
  /** @type {{next: StackNode?, leaf: StackNode}[]} Each stack, and how far up it has been followed. */
  stacks = [];
  /** @type {InvertedCall[]?} */
  known = null;

  /** @param {Frame} frame @param {InvertedCall?} parent */
  constructor(frame, parent) {
    this.frame = frame;
    this.parent = parent;
    /** @type {number} */
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /** @param {StackNode[]} nodes */
  static of(nodes) {
    const root = new InvertedCall(kRootFrame, null);
    for (const leaf of nodes) root.add(leaf, leaf);
    return root;
  }

  /** @param {StackNode?} next @param {StackNode} leaf */
  add(next, leaf) {
    if (leaf.own === 0 && leaf.before === 0) return;
    this.stacks.push({next, leaf});
    this.total += leaf.own;
    this.before += leaf.before;
    if (this.depth === 1) this.self += leaf.own;
  }

  get callees() {
    if (this.known) return this.known;
    /** @type {Map<Frame, InvertedCall>} */
    const byFrame = new Map();
    for (const {next, leaf} of this.stacks) {
      if (!next) continue;
      const {frame} = next.place;
      if (!byFrame.has(frame)) byFrame.set(frame, new InvertedCall(frame, this));
      byFrame.get(frame).add(next.parent, leaf);
    }
    return this.known = [...byFrame.values()].filter(call => call.total > 0).sort(heaviestFirst);
  }
}

/**
 * The calls that match the search and have no match above them, the heaviest first.
 * @param {Call} root
 */
function matchesUnder(root) {
  const kMostInverted = 50000;
  const matches = [];
  const pending = [root];
  for (let at = 0; at < pending.length && !(root instanceof InvertedCall && at > kMostInverted); ++at) {
    if (pending[at].frame.isMatch) matches.push(pending[at]);
    else for (const callee of pending[at].callees) pending.push(callee);
  }
  return matches.sort(heaviestFirst);
}

/** The ids of the frames that lead to a call. @param {Call} call */
function pathOf(call) {
  const path = [];
  for (; call.parent; call = call.parent) path.push(call.frame.id);
  return path.reverse().join('.');
}

/** The call on that path, or as far along it as the tree goes. @param {Call} root @param {string} path */
function callAt(root, path) {
  let call = root;
  for (const id of path.split('.')) {
    const next = call.callees.find(callee => String(callee.frame.id) === id);
    if (!next) break;
    call = next;
  }
  return call;
}
