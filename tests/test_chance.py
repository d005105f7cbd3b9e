from collections import Counter

import pytest

from game.chance import Chance


def test_the_scrambler_is_murmurhash3s_finaliser():
    # MurmurHash3 of no bytes is the finaliser applied to the hash's seed, and these are its usual test vectors.
    assert Chance(1 - 0x9E3779B9).word() == 0x514E28B7
    assert Chance(0xFFFFFFFF - 0x9E3779B9).word() == 0x81F16F39


@pytest.mark.parametrize(
    ("seed", "words"),
    [
        (0, [0x92CA2F0E, 0x3CD6E3F3, 0x1B147DCC]),
        (7, [0x2316A329, 0x737A208A, 0xFF839133]),
        (4294967295, [0x36DEB503, 0xFC2FB9B6, 0x2994C1B5]),
    ],
)
def test_a_seed_gives_the_same_words_in_every_release(seed, words):
    chance = Chance(seed)
    assert [chance.word() for _ in words] == words


def test_a_seed_gives_the_same_draws_in_every_release():
    chance = Chance(7)
    counts = (6, 255, 3 << 30, 1, 2, 3600)  # The third draw throws a word away.
    assert [chance.below(count) for count in counts] == [3, 152, 2372217166, 0, 1, 1040]


def test_a_count_that_does_not_divide_the_words_favours_no_result():
    # Taking the remainder of every word would put half of the draws in the lowest third.
    chance = Chance(1)
    thirds = Counter(chance.below(3 << 30) >> 30 for _ in range(6000))
    assert all(1850 < thirds[third] < 2150 for third in range(3))
