"""Other copies of the game, forked from this one so that none has to start up."""

import multiprocessing
import os
import warnings

import pytest

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")


def fork(work, *args):
    """Returns the child, and the end of a pipe. `work` is given the other end first."""
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe()
    child = context.Process(target=work, args=(theirs, *args), daemon=True)
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # no child needs the other threads
        child.start()
    theirs.close()
    return child, ours
