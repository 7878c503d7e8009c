"""`POST /api/print`."""

from io import BytesIO

import pdfplumber
import pytest


def test_a_pdf_is_made_as_ordered(client):
    answer = client.post("/api/print", json={"game": "jack", "paper": "letter", "backs": True})
    pages = pdfplumber.open(BytesIO(answer.content)).pages

    assert answer.headers["content-type"] == "application/pdf"
    assert (len(pages), pages[0].width) == (12, 612)


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({"game": "valhalla", "playmat": True}, "no playmat to print"),
        ({"game": "nordic-glory", "decks": ["thegn"] * 20}, "1,400 cards, and the most at once"),
        ({"game": "jack", "changed_since": {"pack": None}}, "No card has changed"),
    ],
)
def test_an_order_that_cannot_be_met_is_refused_with_its_cause(client, order, cause):
    answer = client.post("/api/print", json=order)

    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_printing_is_rate_limited(start):
    client = start(prints_per_minute=1).client
    order = {"game": "valhalla", "playmat": True}
    answers = [client.post("/api/print", json=order) for _ in range(2)]

    assert [answer.status_code for answer in answers] == [422, 429]
