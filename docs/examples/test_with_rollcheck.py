"""Rollcheck in your own test suite. Installing the package brings the fixture `rollcheck_url`."""

import requests

from rollcheck.testing import find_seed


def pick_lock(url, seed):
    """Stands for your own code, which passes a seed along."""
    body = {"success_rating": 12, "critical_rating": 2, "seed": seed}
    return requests.post(f"{url}/pte/check", json=body, timeout=10).json()["outcome"]


def test_a_fixed_seed_gives_a_fixed_outcome(rollcheck_url):
    assert pick_lock(rollcheck_url, "42") == "success"


def test_a_rare_outcome(rollcheck_url):
    seed = find_seed("/pte/check", {"success_rating": 12}, {"outcome": "critical_failure"})
    assert pick_lock(rollcheck_url, seed) == "critical_failure"
