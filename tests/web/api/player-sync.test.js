import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";
import { knownPacks, rememberPack } from "/static/api/known-packs.js";
import { keyIn, playerKey } from "/static/api/player-key.js";
import { syncPlayer } from "/static/api/player-sync.js";
import { forgetTable, savedTable, saveTable } from "/static/api/saved-tables.js";
import { saveEditedWork, workVersions } from "/static/api/saved-work.js";
import { preference, setPreference } from "/static/lib/preferences.js";
import { installRequests, installStorage } from "../fakes.js";

const KEY = "k".repeat(43);
const DECK = "nordic-glory.deck-builder.";
const NOTHING = { tables: {}, packs: {}, work: {}, removed: [] };
const secrets = (...tokens) => ({ tokens, invitations: [], started: 5 });

let requests;

beforeEach(() => {
  installStorage();
  requests = installRequests();
});

/** Sync with a server that answers each body by `answer`. Returns the bodies. */
async function sync(answer = () => ({})) {
  const bodies = [];
  let isDone = false;
  const done = syncPlayer().finally(() => {
    isDone = true;
  });
  done.catch(() => {});
  while (!isDone) {
    await new Promise(setImmediate);
    for (const request of requests.splice(0)) {
      bodies.push(JSON.parse(request.body));
      assert.ok(bodies.length < 10, "The sync does not end.");
      const { status = 200, keyring, ...more } = answer(bodies.at(-1));
      const kept = { ...NOTHING, ...keyring };
      request.answer(status, { key: KEY, tag: "t", name: null, keyring: kept, ...more });
    }
  }
  await done;
  return bodies;
}

/** The answer of a server that keeps the tables that it is sent. */
const echo = ({ tables }) => ({ keyring: { tables } });

describe("a sync", () => {
  test("sends what the release stored, once, and only after it has a key", async () => {
    const pack = { game: "jack", name: "Mine", key: "edit" };
    installStorage({
      "meadhall.table.t": '{"id":"t","tokens":["a",null],"started":5}',
      "meadhall.table.damaged": "{",
      "meadhall.pack.p": JSON.stringify({ id: "p", ...pack }),
      "meadhall.pack.damaged": "{",
      [`meadhall.preference.${DECK}`]: "deck",
      "meadhall.preference.introduced.jack": "yes",
    });
    const keyring = { tables: { t: secrets("a", null) }, packs: { p: pack } };
    const kept = { ...keyring, work: { [DECK]: ["deck"] } };

    const bodies = await sync(({ tag }) => (tag ? { keyring: kept } : {}));

    const work = { [DECK]: { versions: ["deck"], earlier: [] } };
    assert.deepEqual(bodies, [
      { ...NOTHING, tag: null },
      { ...NOTHING, ...keyring, work, tag: "t" },
    ]);
    assert.deepEqual(await sync(), [{ ...NOTHING, tag: "t" }]);
  });

  test("fills empty storage, and removes nothing from the key", async () => {
    const pack = { game: "jack", name: "Mine", key: "edit" };
    const keyring = { tables: { t: secrets("a") }, packs: { p: pack }, work: { [DECK]: ["deck"] } };

    const bodies = await sync(() => ({ keyring, name: "Ada" }));

    assert.deepEqual(bodies, [{ ...NOTHING, tag: null }]);
    assert.deepEqual(
      [playerKey(), savedTable("t").tokens, knownPacks(), workVersions(DECK), preference("name")],
      [KEY, ["a"], [{ id: "p", ...pack }], ["deck"], "Ada"],
    );
  });

  test("keeps a seat that is taken while it is under way", async () => {
    await sync();
    saveTable({ id: "t", ...secrets("a") });

    const bodies = await sync((body) => {
      saveTable({ id: "t", ...secrets("a", "b") });
      return echo(body);
    });

    assert.deepEqual(bodies.at(-1).tables.t.tokens, ["a", "b"]);
  });

  test("removes a table only when told to, and offers one that the server has lost", async () => {
    const tables = { gone: secrets("a"), lost: secrets("b"), own: secrets("c") };
    await sync(() => ({ keyring: { tables } }));
    forgetTable("own");

    const [first, second] = await sync(() => ({ keyring: { removed: ["gone", "own"] } }));

    assert.deepEqual([first.removed, second.removed], [["own"], []]);
    assert.deepEqual([savedTable("gone"), second.tables], [null, { lost: secrets("b") }]);
  });

  test("ends, with hundreds of tables that the server does not know", async () => {
    await sync();
    for (let id = 0; id < 250; id++) saveTable({ id: `old${id}`, ...secrets("a") });

    assert.equal((await sync()).length, 3);
    assert.ok(savedTable("old0"));
  });

  test("that is refused still brings the other devices' seats", async () => {
    saveEditedWork(DECK, null, "too much");
    const answer = ({ work }) =>
      DECK in work ? { status: 429 } : { keyring: { tables: { t: secrets("a") } } };

    await assert.rejects(sync(answer), { status: 429 });

    assert.deepEqual([savedTable("t").tokens, workVersions(DECK)], [["a"], ["too much"]]);
  });

  test("of a deleted key removes what was that key's, and keeps what is newer", async () => {
    await sync(() => ({ keyring: { tables: { t: secrets("a") } }, name: "Ada" }));
    rememberPack({ id: "p", game: "jack", name: "New", key: "edit" });
    const key = "n".repeat(43);

    const bodies = await sync(({ tag }) => ({ key, was_deleted: tag !== null }));

    assert.deepEqual([playerKey(), savedTable("t"), preference("name")], [key, null, ""]);
    assert.deepEqual(Object.keys(bodies[1].packs), ["p"]);
  });

  test("sends a new name, and does not bring back one that the host has removed", async () => {
    setPreference("name", "Loki");
    assert.deepEqual((await sync(({ name }) => ({ name: name ?? null }))).at(-1), { name: "Loki" });

    assert.equal((await sync()).length, 1);
    assert.equal(preference("name"), "");
  });
});

test("an edit in an outdated tab keeps the work that it had not seen", () => {
  saveEditedWork(DECK, null, "first");
  saveEditedWork(DECK, "first", "phone");
  saveEditedWork(DECK, "first", "laptop");

  assert.deepEqual(workVersions(DECK), ["laptop", "phone"]);
});

test("a key is found in a link or in a file as people save it, but not in part", () => {
  const link = `https://hall.test/player#key=${KEY}`;
  const utf16 = [...`${link}\r\n`].join("\0");
  for (const text of [` ${KEY}\n`, `${link}&table=t`, `\ufeffMy key:\r\n${link}.`, utf16])
    assert.equal(keyIn(text), KEY);
  for (const text of [link.slice(0, -1), `${link}k`, `https://hall.test/tables/t#join=${KEY}`])
    assert.equal(keyIn(text), null);
});
