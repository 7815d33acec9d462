import os
import pickle

import pytest
from sandbox_support import sandbox

from graders.model.errors import BadInput
from graders.sandbox import NAMES, available_cores, choice, choose, landlock, seccomp, statuses


@pytest.fixture(autouse=True)
def fresh_probes():
    choice._status.cache_clear()
    yield
    choice._status.cache_clear()


def test_the_best_kind_is_chosen_and_can_be_sent_to_a_worker():
    assert pickle.loads(pickle.dumps(sandbox("bubblewrap"))) == choose(None)
    assert [(status.name, status.works, status.remedy) for status in statuses()] == [(n, True, None) for n in NAMES]


def test_landlock_stands_in_for_a_missing_bubblewrap(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert choose(None).name == "landlock"
    with pytest.raises(BadInput, match=r"bubblewrap does not work here.*not installed.*apt install"):
        choose("bubblewrap")


def test_a_forbidden_bubblewrap_is_quoted_with_the_remedy(tmp_path, monkeypatch):
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n")
    (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert choose(None).name == "landlock"
    with pytest.raises(BadInput, match=r"uid map: Permission denied\. Allow user namespaces"):
        choose("bubblewrap")


def test_a_kernel_without_landlock_is_explained(monkeypatch):
    monkeypatch.setattr(landlock, "abi", lambda: 0)
    with pytest.raises(BadInput, match=r"no Landlock.*5\.13"):
        choose("landlock")


def test_another_system_is_left_unconfined(monkeypatch):
    monkeypatch.setattr(seccomp, "available", lambda: False)
    assert choose(None).name == "none"
    with pytest.raises(BadInput, match=r"needs Linux.*container"):
        choose("landlock")


def test_an_unknown_name_is_refused():
    with pytest.raises(BadInput, match="Choose among bubblewrap, landlock, none"):
        choose("docker")


def test_filters_for_arm_leave_out_the_calls_that_it_lacks():
    assert seccomp.assemble({"chmod": seccomp.REFUSE}, "aarch64") == seccomp.assemble({}, "aarch64")
    assert seccomp.assemble({"fchmodat": seccomp.REFUSE}, "aarch64") != seccomp.assemble({}, "aarch64")


@pytest.mark.parametrize(
    ("membership", "files", "cores"),
    [
        ("0::/a/b", {"a/cpu.max": "150000 100000", "a/b/cpu.max": "max 100000"}, 2),
        ("0::/", {"cpu.max": "50000 100000"}, 1),
        ("0::/", {"cpu.max": "1600000 100000"}, 8),
        ("2:cpu,cpuacct:/docker/x", {"cpu,cpuacct/cpu.cfs_quota_us": "300", "cpu,cpuacct/cpu.cfs_period_us": "100"}, 3),
        ("1:cpu:/\n3:cpuset:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 8),
        ("", {}, 8),
    ],
)
def test_cores_follow_affinity_and_quotas(membership, files, cores, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(8)))
    for name, text in (files | {"membership": membership}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert available_cores(tmp_path, tmp_path / "membership") == cores
