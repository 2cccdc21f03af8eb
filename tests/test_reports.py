"""Results side by side: statistics, what is never compared, and tables."""

import numpy as np
import pytest
from scipy import stats

import recdata
from recdata.errors import UsageError
from recdata.running import compare


def per_user(summary, metric):
    return np.mean([run.per_user()[metric].to_numpy() for run in summary.runs], axis=0)


def per_run(summary, metric):
    return np.array([run.metrics[metric] for run in summary.runs])


@pytest.mark.parametrize(
    ("options", "unit", "n", "sample"),
    [
        ({"split": "temporal", "seeds": 2}, "users", 500, per_user),
        ({"protocol": "aps"}, "folds", 5, per_run),
        ({"split": "temporal", "seeds": 3, "over": "seeds", "against": "random"}, "seeds", 3, per_run),
    ],
)
def test_a_comparison_states_its_method_and_matches_scipy(options, unit, n, sample):
    report = recdata.run("demo", "random,pop,itemknn", **options)
    base = report[options.get("against", "itemknn")]
    tests = sorted((test for test in report.comparisons if test.metric == "ndcg@10"), key=lambda test: test.p)
    for test in tests:
        assert (test.against, test.unit, test.n, test.correction) == (base.algorithm, unit, n, "Holm")
        own, other = np.broadcast_arrays(sample(report[test.algorithm], "ndcg@10"), sample(base, "ndcg@10"))
        assert (test.p, test.difference) == pytest.approx(
            (stats.ttest_rel(own, other).pvalue, (own - other).mean()), abs=0, rel=1e-6
        )
    assert [test.p_adjusted for test in tests] == [2 * tests[0].p, max(2 * tests[0].p, tests[1].p)]
    expected = stats.ttest_1samp(sample(report["random"], "ndcg@10"), 0).confidence_interval()
    assert report["random"].intervals["ndcg@10"] == pytest.approx(tuple(expected))
    assert f"paired t-test over {n} {unit}, Holm" in report.table()


def test_the_protocol_sets_the_seeds_of_the_models_that_have_one():
    report = recdata.run("demo", "random,pop", protocol="temporal-cf")
    assert [[run.seed for run in each.runs] for each in report.results] == [[0, 1, 2, 3, 4], [None]]
    assert report.counts["cold_users"] > 0
    assert report.conditions.cold_users == "drop"


def test_the_least_error_is_the_best():
    report = recdata.evaluate("demo", {"far": lambda rows: np.zeros(len(rows))}, algorithms="bias", protocol="rating")
    assert {test.against for test in report.comparisons} == {"bias"}
    assert "| bias | **" in report.table("markdown")


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ({"protocol": "sequential", "seed": 1}, "different splits"),
        ({"protocol": "sasrec"}, "different splits"),
        ({"split": "temporal", "core": 5}, "different protocols"),
        ({"protocol": "sequential", "part": "valid"}, "their part"),
        ({"protocol": "sequential", "seen": "keep"}, "their seen"),
    ],
)
def test_unlike_results_are_never_compared(other, cause):
    first = recdata.run("demo", "pop", protocol="sequential")
    assert list(compare(first, first).runs) == ["pop", "pop (2)"]
    with pytest.raises(UsageError, match=cause):
        compare(first, recdata.run("demo", "random", **other))


@pytest.mark.parametrize("table_format", ["text", "markdown", "latex"])
def test_every_table_holds_the_numbers_and_what_they_are_of(cli, table_format):
    found = cli("run demo --protocol ncf --algorithms pop,random --json").json
    table = cli("run demo --protocol ncf --algorithms pop,random --format", table_format).out
    expected = [f"{each['metrics']['ndcg@10']:.4f}" for each in found["results"]]
    for text in (*expected, found["fingerprint"], "99 uniform negatives", "500 users", "coverage@10"):
        assert text in table


def test_tuning_takes_one_line_for_each_algorithm():
    table = recdata.run("demo", "itemknn", protocol="aps", tune_trials=2).table()
    assert table.endswith("\nitemknn: tuned on valid for each of its 5 runs, in 2 trials.")


def test_a_name_stays_text():
    report = recdata.evaluate("demo", {"[a]|b_c&<d>%\n\\x": lambda users: np.arange(300)}, split="temporal")
    assert r"| \[a\]\|b\_c\&\<d\>% \\x |" in report.table("markdown")
    assert r"{}[a]$|$b\_c\&$<$d$>$\% \textbackslash{}x & " in report.table("latex")
