"""The manifests, before a real kube-apiserver. No pod runs."""

import json
import shutil
import subprocess

import pytest

from rollcheck import __version__
from tests.support.harness import ROOT, background, free_port, need, run, until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def kubectl(tmp_path_factory):
    """The start of a kubectl command, in a namespace at the `restricted` level."""
    work = tmp_path_factory.mktemp("cluster")
    store, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
    port = free_port()
    (work / "tokens").write_text("test,admin,admin,system:masters\n")
    run(need("openssl"), "genrsa", "-out", work / "key", "2048")
    etcd = [need("etcd"), f"--data-dir={work}/etcd", f"--listen-peer-urls={peer}"]
    etcd += [f"--listen-client-urls={store}", f"--advertise-client-urls={store}"]
    apiserver = [
        *(need("kube-apiserver"), f"--etcd-servers={store}", f"--secure-port={port}"),
        *("--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", f"--cert-dir={work}"),
        *("--endpoint-reconciler-type=none", f"--token-auth-file={work}/tokens"),
        *(f"--service-account-key-file={work}/key", "--service-account-issuer=test"),
        f"--service-account-signing-key-file={work}/key",
    ]
    command = [
        *(need("kubectl"), "--kubeconfig=/dev/null", f"--cache-dir={work}/cache"),
        *(f"--server=https://127.0.0.1:{port}", "--token=test", "--tls-server-name=kubernetes"),
        *(f"--certificate-authority={work}/apiserver.crt", "--namespace=dice"),
        "--warnings-as-errors",
    ]
    with background(*etcd), background(*apiserver):
        ready = [*command, "get", "--raw=/readyz"]
        until(lambda: subprocess.run(ready, capture_output=True).returncode == 0, 120)
        run(*command, "create", "namespace", "dice")
        levels = [f"pod-security.kubernetes.io/{mode}=restricted" for mode in ("enforce", "warn")]
        run(*command, "label", "namespace", "dice", *levels)
        run(*command, "create", "serviceaccount", "default")  # No controller is there to do it.
        yield command


def test_a_restricted_namespace_takes_the_manifests_and_refuses_an_unsafe_pod(kubectl):
    applied = json.loads(run(*kubectl, "apply", "-k", ROOT / "k8s", "-o", "json"))
    kinds = {item["kind"]: item["spec"] for item in applied["items"]}
    assert kinds["Deployment"]["strategy"]["rollingUpdate"]["maxUnavailable"] == 0
    assert kinds["Service"]["ports"][0]["port"] == 80
    assert kinds["PodDisruptionBudget"]["maxUnavailable"] == 1
    autoscaler, policy = kinds["HorizontalPodAutoscaler"], kinds["NetworkPolicy"]
    assert (autoscaler["minReplicas"], autoscaler["maxReplicas"]) == (2, 20)
    assert ("Egress" in policy["policyTypes"], "egress" in policy) == (True, False)
    template = kinds.pop("Deployment")["template"]
    labels = template["metadata"]["labels"]
    assert kinds.pop("Service")["selector"] == labels
    assert kinds.pop("PodDisruptionBudget")["selector"]["matchLabels"] == labels
    assert kinds.pop("NetworkPolicy")["podSelector"]["matchLabels"] == labels
    assert list(kinds) == ["HorizontalPodAutoscaler"]
    [container] = template["spec"]["containers"]
    assert container["image"].endswith(f":{__version__}")
    assert container["lifecycle"]["preStop"]["sleep"]["seconds"] > 0
    assert container["resources"]["limits"] == {"cpu": "1", "memory": "512Mi"}
    env = {each["name"]: each["value"] for each in container["env"]}
    assert env["ROLLCHECK_HOST"] == "::"
    annotations = template["metadata"]["annotations"]
    assert annotations["prometheus.io/port"] == env["ROLLCHECK_METRICS_PORT"]

    def create_pod():
        pod = {
            "apiVersion": "v1",
            "kind": "Pod",
            "metadata": {"name": "p"},
            "spec": template["spec"],
        }
        create = [*kubectl, "create", "--dry-run=server", "-f", "-"]
        return subprocess.run(create, input=json.dumps(pod), capture_output=True, text=True)

    assert create_pod().returncode == 0
    container["securityContext"]["allowPrivilegeEscalation"] = True
    assert 'forbidden: violates PodSecurity "restricted' in create_pod().stderr


def test_the_ingress_is_one_uncommented_line_away(kubectl, tmp_path):
    listing = shutil.copytree(ROOT / "k8s", tmp_path / "k8s") / "kustomization.yaml"
    listing.write_text(listing.read_text().replace("# - ingress", "- ingress"))
    assert "ingress.networking.k8s.io/rollcheck" in run(
        *kubectl, "apply", "-k", listing.parent, "--dry-run=server"
    )
