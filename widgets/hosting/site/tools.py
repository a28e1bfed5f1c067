"""Running the programs that a build needs."""

import subprocess
from typing import Any


def run_quietly(
    command: list[str], seconds: float, **popen: Any
) -> subprocess.CompletedProcess[str]:
    """It can ask nothing, and what it writes is kept."""
    return subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=seconds,
        **popen,
    )
