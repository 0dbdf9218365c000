from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from wordworm.meets.pairing import seating, table_sizes


def rounds(entrants, seats, count, seed, swiss):
    """Each round's tables, with those before it. Lots decide the games."""
    random, past, points = Random(seed), [], Counter()
    for _ in range(count):
        tables = seating(range(entrants), seats, past, random, points if swiss else None)
        yield tables, list(past)
        past += tables
        points.update(random.choice(table) for table in tables)


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def repeats(tables, past):
    met = meetings(past)
    return sum(met[pair] for pair in meetings(tables))


def fewest_repeats(entrants, past):
    """At tables of two, by trying every way."""
    met = meetings(past)

    @cache
    def fewest(left):
        if len(left) % 2:
            groups = combinations(left, 3)
        else:
            groups = ((left[0], other) for other in left[1:])
        costs = (
            sum(met[pair] for pair in combinations(group, 2))
            + fewest(tuple(one for one in left if one not in group))
            for group in groups
        )
        return min(costs, default=0)

    return fewest(tuple(range(entrants)))


def test_any_number_fills_even_tables_and_nobody_is_alone():
    for entrants in range(2, 201):
        for seats in range(2, 7):
            sizes = table_sizes(entrants, seats)
            assert sum(sizes) == entrants
            assert 2 <= min(sizes) >= max(sizes) - 1
            assert [size for size in sizes if size > seats] == [3] * (seats == 2 and entrants % 2)


@pytest.mark.parametrize("seats", range(2, 7))
def test_everyone_sits_once_a_round(seats):
    for entrants in (*range(2, 14), *Random(seats).sample(range(14, 199), 3), 199, 200):
        for tables, past in rounds(entrants, seats, 3, entrants, swiss=(entrants + seats) % 2):
            assert sorted(one for table in tables for one in table) == list(range(entrants))
            assert sorted(map(len, tables)) == sorted(table_sizes(entrants, seats))
            assert seats > 2 or entrants < 14 or not repeats(tables, past)


@pytest.mark.parametrize("swiss", [False, True])
def test_tables_of_two_repeat_as_little_as_they_can(swiss):
    forced = 0
    for entrants in range(2, 13):
        for tables, past in rounds(entrants, 2, entrants + 1, entrants, swiss):
            assert repeats(tables, past) == fewest_repeats(entrants, past)
            forced += repeats(tables, past)
    assert forced


def test_the_only_stranger_is_found_at_the_far_end_of_the_standings():
    past = [(0, other) for other in range(1, 59)] + [(one, 59) for one in range(30, 59)]
    points = {one: -one for one in range(60)}
    assert {0, 59} in map(set, seating(range(60), 2, past, Random(1), points))


@pytest.mark.parametrize("seats", [2, 4])
def test_swiss_seats_equals_together_with_the_leaders_first(seats):
    points = {one: one % 4 for one in range(16)}
    tables = seating(range(16), seats, [], Random(1), points)
    assert [points[one] for table in tables for one in table] == sorted(points.values())[::-1]


@pytest.mark.parametrize("swiss", [False, True])
@pytest.mark.parametrize(("entrants", "seats"), [(30, 3), (28, 4), (100, 6)])
def test_larger_tables_find_new_company(entrants, seats, swiss):
    assert sum(repeats(*round_) for round_ in rounds(entrants, seats, 3, 1, swiss)) == 0


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_first_seats_are_shared_out(seats):
    played = rounds(24, seats, 2 * seats, seats, swiss=True)
    firsts = Counter(table[0] for tables, _ in played for table in tables)
    assert all(1 <= firsts[one] <= 3 for one in range(24))


def test_the_table_of_three_goes_round():
    trios = [table for tables, _ in rounds(15, 2, 4, 1, True) for table in tables if table[2:]]
    assert len({one for trio in trios for one in trio}) == 12


def test_leavers_in_the_past_and_latecomers_without_points_are_no_trouble():
    past = [("Ada", "Gone"), ("Ben", "Cy")]
    tables = seating(["Ada", "Ben", "Cy", "Late"], 2, past, Random(1), {"Ada": 1, "Ben": 1})
    assert list(map(set, tables)) == [{"Ada", "Ben"}, {"Cy", "Late"}]


def test_one_entrant_is_no_round():
    with pytest.raises(ValueError, match="at least two"):
        seating(["Ada"], 2, [], Random(1))
