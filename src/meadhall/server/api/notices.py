"""Routes for "Your move" by Web Push."""

from fastapi import Request

from meadhall.server.api.dependencies import new_router
from meadhall.server.api.player_key import WithKey
from meadhall.server.api.schemas.players import Attention, NewDevice, PushKey, RemovedDevice
from meadhall.server.service.players.web_push import Device

router = new_router()


@router.get("/notices/key")
async def get_push_key(context: WithKey) -> PushKey:
    """The `applicationServerKey` with which a browser subscribes."""
    return PushKey(public_key=await context.threads.write(context.players.notices.public_key))


@router.post("/notices/subscribe", status_code=204)
async def subscribe(body: NewDevice, request: Request, context: WithKey) -> None:
    """Have a device told when other people wait for the player's move."""
    players, key = context.players, context.key
    # A push service wants a way to reach the sender, and the site's own address is one.
    device = Device(site=f"https://{request.url.netloc}", **dict(body))

    def add() -> None:
        players.notices.check_device(device)
        players.notices.add_device(players.keys.update(key).id, device)

    await context.threads.write(add)


@router.post("/notices/unsubscribe", status_code=204)
async def unsubscribe(body: RemovedDevice, context: WithKey) -> None:
    """Stop the notices to one device."""
    player = await context.player()
    await context.threads.write(context.players.notices.remove_device, player.id, body.endpoint)


@router.post("/notices/attention", status_code=204)
async def note_attention(body: Attention, context: WithKey) -> None:
    """Say that the player is looking at a table, which lasts 75 seconds, or has stopped."""
    player, notices = await context.player(), context.players.notices
    if body.is_looking:
        await context.threads.write(notices.note_looking, player.id, body.table)
    else:
        shown = body.seat, body.version
        await context.threads.write(notices.note_gone, player.id, body.table, *shown)
