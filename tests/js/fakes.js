/** Stand-ins for the parts of a browser that are not the page, and builders of test data. */

/** Lets every promise that can settle do so. */
export const settled = () => new Promise(setImmediate);

export function installStorage(items = {}) {
  const storage = { ...items };
  Object.setPrototypeOf(storage, {
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: (key, value) => Object.assign(storage, { [key]: String(value) }),
    removeItem: (key) => delete storage[key],
  });
  globalThis.localStorage = storage;
}

/** Run `late` in a tab that has not yet heard of what `early` has stored in another. */
export async function inTwoTabs(early, late) {
  const before = { ...localStorage };
  await early();
  const shared = localStorage;
  installStorage(before);
  await late();
  for (const key of Object.keys({ ...before, ...localStorage })) {
    const value = localStorage.getItem(key);
    if (value === null) shared.removeItem(key);
    else if (value !== before[key]) shared.setItem(key, value);
  }
  globalThis.localStorage = shared;
}

/** Returns the list of requests, which grows as they are sent. The test answers them. */
export function installRequests() {
  const sent = [];
  globalThis.XMLHttpRequest = class {
    upload = {};
    headers = {};
    status = 0;

    open(method, path) {
      Object.assign(this, { method, path });
    }

    setRequestHeader(name, value) {
      this.headers[name] = value;
    }

    getResponseHeader() {
      return null;
    }

    send(body) {
      this.body = body;
      sent.push(this);
    }

    abort() {
      this.isAborted = true;
      this.onloadend();
    }

    answer(status, body) {
      const text = typeof body === "string" ? body : JSON.stringify(body);
      Object.assign(this, { status, response: new TextEncoder().encode(text) }).onloadend();
    }
  };
  return sent;
}

/** Returns the list of sockets, which grows as they are opened, and the window's events. */
export function installSockets() {
  const sockets = [];
  const window = new EventTarget();
  globalThis.location = new URL("http://hall.test/tables/t");
  globalThis.document = new EventTarget();
  globalThis.addEventListener = window.addEventListener.bind(window);
  globalThis.WebSocket = class {
    sent = [];

    constructor(url) {
      this.url = url;
      sockets.push(this);
    }

    send(text) {
      this.sent.push(JSON.parse(text));
    }

    close() {
      this.isClosed = true;
    }

    push(message) {
      this.onmessage({ data: JSON.stringify(message) });
    }
  };
  return { sockets, window };
}

export const event = (kind, seat = null, text = kind) => ({ kind, seat, text, data: {} });

export const optionOf = (key, verb = key, args = {}, preview = {}) => ({
  key,
  label: "",
  verb,
  args,
  preview,
});

/** An option whose key is its verb and values, as most are. */
export const spelled = (verb, args = {}, separator = ":") => {
  const values = Object.values(args).join(separator);
  return optionOf(values ? `${verb}:${values}` : verb, verb, args);
};

export const promptOf = (kind, ...options) => ({
  id: 1,
  kind,
  text: "",
  options: options.map((option) => (typeof option === "string" ? optionOf(option) : option)),
});

/** Seats, each given as its person's number, or null for a bot. */
export const seatsOf = (...people) =>
  people.map((person, seat) => ({
    name: ["Red", "Blue", "Green", "Gold"][seat],
    player: person === null ? "heuristic" : "human",
    nickname: null,
    person,
  }));
