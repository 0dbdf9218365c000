"""Full collections pause every table, so they come only when there is likely to be garbage."""

import gc
import sys
import weakref

import pytest

from wordworm.web import garbage


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    thresholds = gc.get_threshold()
    yield garbage.Collector()
    gc.unfreeze()
    gc.set_threshold(*thresholds)


@pytest.fixture
def old_garbage(collector):
    knot = Knot()
    collector.collect_young()
    return weakref.ref(knot)


def test_young_garbage_goes_at_once_and_old_garbage_when_its_time_comes(
    collector, old_garbage, monkeypatch
):
    young = weakref.ref(Knot())
    collector.collect_young()
    collector.collect_if_due(connections=0)
    assert young() is None
    assert old_garbage() is not None
    monkeypatch.setattr(garbage, "_SECONDS_BETWEEN", -1)
    collector.collect_if_due(connections=0)
    assert old_garbage() is None


@pytest.mark.parametrize(("connections", "collected"), [(0, True), (100, True), (5000, False)])
def test_growth_brings_a_collection_unless_arrivals_explain_it(
    collector, old_garbage, monkeypatch, connections, collected
):
    blocks = 5 * sys.getallocatedblocks()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
    collector.collect_if_due(connections)
    assert (old_garbage() is None) == collected
