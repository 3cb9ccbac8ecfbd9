import random
from itertools import permutations, product

from tests.helpers import add_list
from wordwh.warehouse.opening import writing


def test_a_long_tile_is_used_whole(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "one", "quit quite tui qi it etui")

    def found(*search):
        return [it["word"] for it in cli.ok("find", *search).records]

    assert found("--from", "[QU]ite") == ["quite", "quit", "it"]
    assert found("--from", "[q]uite") == ["quite", "etui", "quit", "tui", "it", "qi"]
    assert found("--anagram", "[qu] i ?") == ["quit"]
    assert "brackets for a tile" in cli.error("find", "--from", "[qu")


def test_racks_spell_what_laying_their_tiles_in_every_order_does(warehouse):
    words = {"".join(it) for length in range(1, 6) for it in product("abc", repeat=length)}
    add_list(warehouse, "all", " ".join(words))
    rng = random.Random(1)
    for _ in range(8):
        tiles = rng.choices(["a", "b", "ab", "ba", "aa", "abc", "?"], k=4)
        rack = "".join(it if len(it) == 1 else f"[{it}]" for it in tiles)
        choices = [["a", "b", "c"] if it == "?" else [it] for it in tiles]
        for macro, counts in (("anagrams_v1", [4]), ("words_from_v1", [1, 2, 3, 4])):
            orders = (it for count in counts for it in permutations(choices, count))
            spelt = {"".join(it) for order in orders for it in product(*order)}
            found = warehouse.column(f"from {macro}('all', $rack)", rack=rack)
            assert found == sorted(spelt & words), rack
