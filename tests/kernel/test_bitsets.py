from meadhall.kernel.bitsets import has, lowest, members, only, set_of


def test_a_set_holds_its_numbers_however_large():
    bits = set_of([200, 0, 63, 5])
    assert members(bits) == [n for n in range(256) if has(bits, n)] == [0, 5, 63, 200]
    assert lowest(bits ^ only(0) ^ only(5)) == 63


def test_the_empty_set_has_no_lowest_member():
    assert (members(0), lowest(0)) == ([], -1)
