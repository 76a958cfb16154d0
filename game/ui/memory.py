"""Keeping the process no larger than what it holds."""

import ctypes
import platform

M_MMAP_THRESHOLD = -3
M_TRIM_THRESHOLD = -1
LARGE = 3 << 20  # bytes


def give_back_large_blocks() -> None:
    """Once glibc has seen one whole-screen picture freed, it hoards every later one. Stop that."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_THRESHOLD, LARGE)
        libc.mallopt(M_TRIM_THRESHOLD, 2 * LARGE)  # or a frame's small ones would be given back too
