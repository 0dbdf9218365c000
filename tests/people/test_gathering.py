import asyncio

from wordworm.people.gathering import MOST_KEYS, Gathering


def queries_of(errand):
    queries = []

    async def query(keys):
        queries.append(sorted(keys))
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        return set(keys)

    asyncio.run(errand(Gathering(query)))
    return queries


def test_those_who_ask_together_share_a_query_of_bounded_size():
    async def errand(gathering):
        keys = [str(number) for number in range(MOST_KEYS + 3)]
        found = await asyncio.gather(*(gathering.read([key]) for key in keys))
        assert all(key in answer for key, answer in zip(keys, found, strict=True))

    assert list(map(len, queries_of(errand))) == [MOST_KEYS, 3]


def test_nobody_is_answered_by_a_query_that_began_before_they_asked():
    async def errand(gathering):
        first = asyncio.create_task(gathering.read(["a"]))
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        await asyncio.gather(first, gathering.read(["a"]))

    assert queries_of(errand) == [["a"], ["a"]]


def test_one_who_hangs_up_takes_no_answer_from_the_rest():
    async def errand(gathering):
        leaver, stayer = (asyncio.create_task(gathering.read([key])) for key in "ab")
        await asyncio.sleep(0)
        leaver.cancel()
        assert "b" in await stayer

    assert queries_of(errand) == [["a", "b"]]
