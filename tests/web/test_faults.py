"""A short fault run. `python -m benchmarks.faults` makes the long one."""

from collections import Counter
from contextlib import closing
from dataclasses import replace

from benchmarks.faults.audit import faults_of
from benchmarks.faults.run import fault_run
from wordworm.tables import Store, connect


def test_killing_the_server_loses_and_doubles_nothing(tmp_path):
    outcome = fault_run(tmp_path, kills=2, games=2)
    assert outcome.faults == []
    assert outcome.counts["games finished and replayed"] >= 2
    assert outcome.counts["computer moves"] > 0

    # The audit itself must be able to fail.
    game = outcome.games[0]
    (action, receipt), *others = game.acknowledged
    forged = {**receipt, "version": 9999}
    doubled = next(other for id_, other in others if id_ != action)
    with closing(Store(connect(outcome.database_url))) as store:
        for fault, changes in {
            "acknowledged and lost": {"acknowledged": [*game.acknowledged, ("x", forged)]},
            "done twice": {"acknowledged": [*game.acknowledged, (action, doubled)]},
            "nobody asked": {"acknowledged": [a for a in others if a[0] != action]},
            "told but not kept": {"told": [forged]},
        }.items():
            (found,) = faults_of(replace(game, **changes), store, Counter())
            assert fault in found


def test_nor_does_killing_either_of_two_servers_and_postgres_itself(tmp_path, postgres):
    outcome = fault_run(tmp_path, kills=2, games=2, postgres=postgres)
    assert outcome.faults == []
    assert outcome.counts["crashes of PostgreSQL"] == 1
    assert outcome.counts["games finished and replayed"] >= 2
    assert outcome.counts["computer moves"] > 0
