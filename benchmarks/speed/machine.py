"""What a figure was measured on. Reads Linux's /proc."""

import os
import platform
import re
from importlib.metadata import version
from pathlib import Path


def machine() -> str:
    [processor, *_] = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()) or ["CPU"]
    gigabytes = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"{processor}, {os.cpu_count()} cores, {gigabytes:.0f} GB, {platform.system()},"
        f" Python {platform.python_version()}, LangGraph {version('langgraph')}"
    )
