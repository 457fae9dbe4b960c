import pytest

from rollcheck.server.cpus import workers_for


def v1(quota):
    return {"cpu/cpu.cfs_quota_us": f"{quota}\n", "cpu/cpu.cfs_period_us": "100000\n"}


@pytest.mark.parametrize(
    ("membership", "files", "cores", "workers"),
    [
        ("0::/", {"cpu.max": "200000 100000\n"}, 64, 2),
        ("0::/", {"cpu.max": "25000 100000\n"}, 64, 1),
        ("0::/", {"cpu.max": "150000 100000\n"}, 64, 2),
        ("0::/", {"cpu.max": "1600000 100000\n"}, 64, 16),
        ("0::/", {"cpu.max": "1600000 100000\n"}, 4, 4),
        ("0::/", {"cpu.max": "max 100000\n"}, 64, 8),
        ("0::/a/b", {"a/cpu.max": "300000 100000\n", "a/b/cpu.max": "max 100000\n"}, 64, 3),
        ("5:cpuset:/\n4:cpu,cpuacct:/docker/abc", v1(300000), 64, 3),
        ("4:cpu,cpuacct:/", v1(-1), 6, 6),
        (None, {}, 6, 6),
    ],
)
def test_workers_follow_the_cpu_limit(tmp_path, membership, files, cores, workers):
    tree = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (tree | ({"proc/self/cgroup": membership} if membership else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert workers_for(cores, tmp_path) == workers
