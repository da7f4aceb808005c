// The profile, and the sums that the views show. Stacks can be very deep, so nothing recurses.

const profile = JSON.parse(document.getElementById('data').textContent);

/** A frame is a name, and a place is one line of a frame. */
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

/** They come depth first, as four numbers each. */
function readNodes() {
  const nodes = [];
  const path = [null];
  for (let at = 0; at < profile.nodes.length; at += 4) {
    const depth = profile.nodes[at];
    const place = places[profile.nodes[at + 1]];
    const own = profile.nodes[at + 2];
    const compiled = profile.nodes[at + 3];
    const parent = path[depth - 1];
    const process = parent?.process ?? place.frame;
    const node = {depth, place, parent, process, own, compiled, self: own, total: own};
    // A wait or a class only says more about what its caller did.
    if (place.frame.isDetail && parent) parent.self += own;
    path[depth] = node;
    nodes.push(node);
  }
  for (const node of nodes.toReversed()) {
    if (node.parent) node.parent.total += node.total;
  }
  return nodes;
}

const {frames, places} = readPlaces();
const allNodes = readNodes();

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
    const key = keyOf(node.place);
    const times = timesOnPath.get(key) ?? 0;
    timesOnPath.set(key, times + 1);
    path.push(key);
    action(node, key, times > 0);
  }
}

/** Self and total for each key but null. Recursion counts once. */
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

/**
 * Merges the stacks by name, into calls. Folding skips each frame that is already in its stack,
 * unless it is the leaf, so every method keeps its self and its total.
 */
function callTree(nodes, isFolded) {
  const calls = [];
  const newCall = (frame, parent) => {
    const depth = parent ? parent.depth + 1 : 0;
    calls.push({id: calls.length, frame, parent, depth, callees: [], self: 0, total: 0});
    return calls.at(-1);
  };
  const root = newCall({name: 'all', kind: 'root'}, null);
  const known = new Map();
  const calleeOf = (caller, frame) => {
    const key = caller.id * frames.length + frame.id;
    if (!known.has(key)) known.set(key, newCall(frame, caller));
    return known.get(key);
  };

  // By depth, what the stack has become where it ends, and where it goes on.
  const asLeaf = [root];
  const asCaller = [root];
  forEachNode(nodes, place => place.frame, (node, frame, isRepeat) => {
    const caller = (frame.isDetail ? asLeaf : asCaller)[node.depth - 1];
    const isSkipped = isFolded && isRepeat;
    const call = isSkipped && caller.frame === frame ? caller : calleeOf(caller, frame);
    call.self += node.self;
    call.total += node.own;
    asLeaf[node.depth] = call;
    asCaller[node.depth] = isSkipped ? caller : call;
  });

  for (const call of calls.toReversed()) {
    call.callees.reverse().sort(heaviestFirst);
    if (!call.parent || call.total === 0) continue;
    call.parent.total += call.total;
    call.parent.callees.push(call);
  }
  return root;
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

