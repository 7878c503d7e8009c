"""A program that plays through the routes."""

from dataclasses import dataclass


@dataclass
class Seat:
    client: object
    table: str
    token: str | None

    def request(self, method, route="", headers=(), **arguments):
        headers = dict(headers) | ({"Authorization": f"Bearer {self.token}"} if self.token else {})
        path = f"/api/tables/{self.table}{route}"
        return self.client.request(method, path, headers=headers, **arguments)

    def look(self):
        return self.request("GET").raise_for_status().json()

    def send(self, prompt, key, **params):
        return self.request("POST", "/moves", params=params, json={"prompt": prompt, "key": key})

    def play(self, start=""):
        """Give the first answer whose key starts so."""
        prompt = self.look()["prompt"]
        key = next(option["key"] for option in prompt["options"] if option["key"].startswith(start))
        return self.send(prompt["id"], key).raise_for_status().json()


def open_table(client, seats=("human", "random"), game="nordic-glory", **more):
    table = client.post("/api/tables", json={"game": game, "seats": seats, **more})
    created = table.raise_for_status().json()
    return [Seat(client, created["id"], seat["token"]) for seat in created["seats"]]


def asked_first(seats):
    """Both seats of a hot-seat table, the one that is asked before the other."""
    return sorted(seats, key=lambda seat: seat.look()["prompt"] is None)
