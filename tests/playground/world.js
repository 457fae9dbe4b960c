// A browser without a screen. Its tabs run the real model against the real service, but a test
// decides when each response arrives, and whether it fails.
const SOURCE = process.env.PLAYGROUND_SOURCE;
const SERVICE = process.env.ROLLCHECK_URL;

export const model = (name) => import(`${SOURCE}/model/${name}.js`);
const { start } = await model("start");
const { follow } = await model("navigation");

const known = new Map(); // The responses that do not depend on new dice.

export async function askService({ path, body }) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const key = `${path} ${text}`;
  if (known.has(key)) return structuredClone(known.get(key));
  const response = await fetch(`${SERVICE}/${path}`, { method: body ? "POST" : "GET", body: text });
  const json = await response.json();
  const answer = response.ok ? { response: json } : { errors: json.errors };
  if (!json.seed) known.set(key, structuredClone(answer));
  return answer;
}

const { skills } = (await askService({ path: "fdb/skills" })).response;

/** Lets all the work that is ready run. */
export const settle = () => new Promise(setImmediate);

export class Store {
  items = {};
  isFull = false;
  read = () => ({ ...this.items });
  remove = (key) => delete this.items[key];
  write = (key, text) => {
    if (!this.isFull) this.items[key] = text;
    return !this.isFull;
  };
}

export class Tab {
  entries = [{ address: "" }];
  index = 0;
  tabStore = new Store();
  downloads = [];

  constructor(localStore) {
    this.localStore = localStore;
    this.load();
  }

  /** Opens the page, as a reload does. */
  load() {
    const waiting = (this.waiting = []); // The requests that have no response yet.
    this.table = start(skills, {
      localStore: this.localStore,
      tabStore: this.tabStore,
      download: (name, text) => this.downloads.push(text),
      draw: () => {},
      service: {
        pause: async () => {},
        ask: (request) => new Promise((respond) => waiting.push({ request, respond })),
      },
      history: {
        read: () => this.entries[this.index],
        write: (entry, isNew) => this.writeEntry(entry, isNew),
      },
    });
  }

  writeEntry(entry, isNew) {
    if (isNew) this.entries.length = ++this.index;
    this.entries[this.index] = entry;
  }

  /** Back or Forward. Returns whether there was an entry to go to. */
  go(steps) {
    if (!this.entries[this.index + steps]) return false;
    this.index += steps;
    follow(this.table);
    return true;
  }

  openLink(address) {
    this.writeEntry({ address }, true);
    follow(this.table);
  }
}
