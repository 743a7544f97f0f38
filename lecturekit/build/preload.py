"""Imported once by the process that every worker is forked from."""

import gc
import threading

gc.disable()

from tqdm import tqdm  # noqa: E402

import lecturekit.build.tasks  # noqa: E402, F401

# Manim makes a progress bar for each play, and tqdm's own lock would outlive a killed worker.
tqdm.set_lock(threading.RLock())
# Collecting among the libraries' objects would be slow, and would unshare their pages.
gc.freeze()
gc.enable()
