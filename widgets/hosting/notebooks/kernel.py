"""The kernel that runs a notebook for its readers."""

import sys

import ipykernel
import zmq
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.manager import KernelManager

_LAUNCHER = "widgets.hosting.notebooks.launcher"


def can_encrypt() -> bool:
    """What passes between the server and its kernels. Both ends must know how."""
    return (
        zmq.has("curve")
        and "transport_encryption" in KernelManager.class_trait_names()
        and ipykernel.version_info >= (7, 4)  # type: ignore[attr-defined]
    )


class OwnKernelSpec(KernelSpecManager):
    """This very Python, whichever one the machine's "python3" kernel may be."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(
            argv=[sys.executable, "-P", "-m", _LAUNCHER, "-f", "{connection_file}"],
            language="python",
            env={
                "MALLOC_ARENA_MAX": "1",  # or glibc would give each thread a heap of its own
                "PYDEVD_DISABLE_FILE_VALIDATION": "1",  # or ipykernel 6 warns of its debugger
            },
            metadata={"supported_encryption": ["curve"]},
        )
