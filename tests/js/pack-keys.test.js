import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";
import {
  forgetPack,
  freePackName,
  knownPacks,
  packKey,
  rememberPack,
  renamePack,
} from "/static/known-packs.js";
import { openPack, replaceKey } from "/static/workshop/keys.js";
import { installRequests, installStorage, inTwoTabs, settled } from "./fakes.js";

const pack = { id: "p", game: "nordic-glory", name: "Frost" };
let requests;

beforeEach(() => {
  installStorage();
  requests = installRequests();
  rememberPack({ ...pack, key: "old" });
});

/** Open the pack, on a server where only this key edits it. */
async function open(given, working) {
  const opening = openPack(pack.id, given);
  await settled();
  for (let request = requests.shift(); request; request = requests.shift()) {
    request.answer(200, {
      ...pack,
      can_edit: request.headers.Authorization === `Bearer ${working}`,
    });
    await settled();
  }
  return opening;
}

describe("a pack's edit key", () => {
  test("is not overwritten by a wrong link", async () => {
    const { warning } = await open("mistyped", "old");

    assert.match(warning, /This browser has the right one/);
    assert.equal(packKey(pack.id), "old");
  });

  test("is forgotten, with the reason, once somebody else has replaced it", async () => {
    const { warning } = await open(null, "theirs");

    assert.match(warning, /has been replaced/);
    assert.equal(packKey(pack.id), null);
  });

  test("survives a tab that has just seen the one before it refused", async () => {
    await inTwoTabs(
      () => rememberPack({ ...pack, key: "new" }),
      () => open(null, "new"),
    );

    assert.equal(packKey(pack.id), "new");
  });

  test("survives a tab that was opening the pack with the one before it", async () => {
    const opening = open(null, "old");
    rememberPack({ ...pack, key: "new" });
    await opening;

    assert.equal(packKey(pack.id), "new");
  });

  test("survives a tab that notes a new name", async () => {
    await inTwoTabs(
      () => rememberPack({ ...pack, key: "new" }),
      () => renamePack({ ...pack, name: "Fire" }),
    );

    assert.deepEqual(knownPacks(), [{ ...pack, name: "Fire", key: "new" }]);
  });

  test("still works after a replacement whose answer was lost", async () => {
    const replacing = replaceKey(pack);
    await settled();
    const request = requests.shift();
    request.abort();
    await assert.rejects(replacing, /cannot be reached/);
    const { key } = JSON.parse(request.body);

    const { warning } = await open(null, key);

    assert.deepEqual([warning, packKey(pack.id)], [null, key]);
  });
});

test("a pack that is removed stays so when another tab notes a new name", async () => {
  await inTwoTabs(
    () => forgetPack(pack.id),
    () => renamePack({ ...pack, name: "Fire" }),
  );

  assert.deepEqual(knownPacks(), []);
});

test("a new pack gets a name that no known pack has", () => {
  rememberPack({ ...pack, id: "q", name: "Frost 2", key: null });

  assert.deepEqual(["Fire", "Frost"].map(freePackName), ["Fire", "Frost 3"]);
});
