"""Routes for a player's key: syncing a device, carrying the key to another, and deleting it."""

import secrets

from fastapi import Request, Response

from meadhall.server.api.dependencies import new_router, reply
from meadhall.server.api.player_key import PlayerContext, WithKey, key_in_cookie, set_cookie
from meadhall.server.api.schemas.players import (
    OtherKey,
    PlayerOverview,
    Profile,
    ProfileChange,
    QrCode,
    QrRequest,
    Synced,
    SyncRequest,
)
from meadhall.server.limits import MAX_BODY_BYTES
from meadhall.server.service.players.keys import DeletedPlayer, Player
from meadhall.server.storage.retry import retrying

MAX_SYNC_BYTES = 1_000_000

router = new_router()


@router.post("/player/sync", response_model=Synced, max_body_size=MAX_SYNC_BYTES)
async def sync(changes: SyncRequest, request: Request, context: WithKey) -> Response:
    """Add a device's seats, packs and saved work to a key, and get all that the key has.

    Without a key it uses a browser's cookie, or else makes one. Secrets that do not work are
    dropped. A game is rated only if its seats were synced before their third pick.
    """
    if len(await request.body()) > MAX_BODY_BYTES:
        # At the rate that small ones may come, these could fill a disk.
        context.rates.saves.count(context.address)
    keys, was_deleted = context.players.keys, False
    key = context.token or key_in_cookie(request) or _new_key()
    try:
        if changes.is_empty():
            player = await context.threads.run(keys.find, key)
        else:
            player = await context.threads.write(keys.sync, key, changes)
    except DeletedPlayer:
        player, was_deleted = await context.threads.run(keys.find, _new_key()), True
    devices = await context.threads.run(context.players.notices.store.subscriptions_of, player.id)
    is_current = changes.is_empty() and changes.tag == player.tag
    body = {"key": player.key, "tag": player.tag, "keyring": None if is_current else player.keyring}
    facts = {"has_notices": bool(devices), "was_deleted": was_deleted}
    response = reply(dict(_profile(player)) | body | facts)
    set_cookie(request, response, player.key)
    return response


@router.post("/player/profile")
async def change_profile(change: ProfileChange, context: WithKey) -> Profile:
    """Set the player's name, or whether others see it in the lists of ratings."""
    update = context.players.keys.update
    return _profile(await context.threads.write(update, context.key, change.name, change.is_ranked))


@router.post("/player/qr")
async def draw_qr_code(body: QrRequest, context: WithKey) -> QrCode:
    """Draw a link as a QR code. This stores a new key, so that another device can open it."""
    context.rates.saves.count(context.address)
    await context.threads.write(context.players.keys.update, context.key)
    return QrCode(image=await context.threads.run(_qr_code, body.link))


@router.post("/player/overview")
async def describe_key(other: OtherKey, context: WithKey) -> PlayerOverview:
    """What a key has, which may be the caller's own. It changes nothing."""
    return await context.threads.run(_overview, context, other.key)


@router.post("/player/merge")
async def merge(other: OtherKey, context: WithKey) -> Profile:
    """Move all that the caller's key has to another key. Both then lead to the same player."""
    return _profile(await context.threads.write(context.players.keys.merge, context.key, other.key))


@router.post("/player/forget", status_code=204)
async def forget_cookie(request: Request, response: Response) -> None:
    """Remove the key's cookie from this browser."""
    set_cookie(request, response, None)


@router.post("/player/delete", status_code=204)
async def delete_player(context: WithKey) -> None:
    """Delete the player, with their ratings and the tables and packs that nobody else has.

    At other tables, a bot takes their seat, and their name and messages are blanked.
    """
    players = context.players

    def delete() -> None:
        players.removals.remove_player(players.keys.find(context.key).row)

    await context.threads.write(retrying, delete)
    await context.tables.poll_subscribed()


def _new_key() -> str:
    return secrets.token_urlsafe(32)


def _profile(player: Player) -> Profile:
    return Profile(name=player.row.name, is_ranked=player.row.is_ranked)


def _overview(context: PlayerContext, key: str) -> PlayerOverview:
    keys = context.players.keys
    own = keys.find(context.key)
    player = own if key == context.key else keys.find_other(key)
    return PlayerOverview(
        **dict(_profile(player)),
        is_own=player.id == own.id,
        tables=len(player.keyring.tables),
        packs=len(player.keyring.packs),
        packs_held_alone=keys.names_of_packs_held_alone(player.id),
    )


def _qr_code(link: str) -> str:
    import segno

    return segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True)
