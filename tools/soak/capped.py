"""Runs a command under caps on its time and memory, and measures what it used."""

import os
import subprocess
import sys
import time
from pathlib import Path

CPU_SECONDS = 60
MEMORY = 2 << 30

if sys.platform == "win32":

    def run_capped(command: list[str], folder: Path) -> tuple[int, str, float, int]:
        """Windows has no such caps, so this limits and measures real time and reports 0 MB."""
        began = time.perf_counter()
        done = subprocess.run(
            command,
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=CPU_SECONDS,
        )
        printed = done.stdout.decode(errors="replace")
        return done.returncode, printed, time.perf_counter() - began, 0

else:
    import resource

    def run_capped(command: list[str], folder: Path) -> tuple[int, str, float, int]:
        """Returns its exit status, its output, its CPU seconds and its peak megabytes."""

        def cap() -> None:
            resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
            if sys.platform == "linux":  # macOS refuses this cap
                resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))

        with subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, preexec_fn=cap
        ) as process:
            assert process.stdout
            printed = process.stdout.read().decode()
            _, status, used = os.wait4(process.pid, 0)
        # Linux counts in kibibytes and macOS in bytes.
        megabytes = used.ru_maxrss >> (20 if sys.platform == "darwin" else 10)
        return os.waitstatus_to_exitcode(status), printed, used.ru_utime + used.ru_stime, megabytes
