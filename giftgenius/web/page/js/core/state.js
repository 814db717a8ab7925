// All that the page shows. The server holds the truth, and this is the latest copy of it.

export const state = {
  language: "en",
  me: null,
  threadId: null,
  conversation: null,
  conversations: [],
  branches: [],
  memory: null,
  upcoming: [],
  orders: [],
  inbox: [],
  /** The request that awaits its answer, how far it has got, and the reply's words so far. */
  pending: null,
  progress: "default",
  streamed: "",
  trouble: null,
  /** Words to put back in the message box, since they were not acted on. */
  returned: null,
  tab: "memory",
  drawer: null,
};

const watchers = [];

/** Draws now, and again whenever the language or one of the keys changes. */
export function watch(keys, draw) {
  watchers.push({ keys: ["language", ...keys], draw });
  draw();
}

/** An equal value is no change, so a refresh that finds nothing new disturbs nothing. */
export function update(changes) {
  const changed = Object.keys(changes).filter(
    (key) => JSON.stringify(state[key]) !== JSON.stringify(changes[key]),
  );
  for (const key of changed) state[key] = changes[key];
  for (const { keys, draw } of watchers) if (keys.some((key) => changed.includes(key))) draw();
}
