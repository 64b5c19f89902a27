"""On a job's PYTHONPATH, this sends SIGKILL to the whole run while it writes a result.

KILL_AT names the result's kind. The test starts Snakemake in a process group of its own.
"""

import os
import signal
import sys

if ".snakemake/scripts" in sys.orig_argv[-1]:
    from sw2v.io.storage import Stored

    write, kind = Stored.write, os.environ["KILL_AT"]

    def write_and_die(self, folder):
        write(self, folder)
        # A first checkpoint is let through, so that there is one to resume from.
        first_checkpoint = "checkpoint" in kind and not any(folder.parent.glob("[!.]*.checkpoint"))
        if kind == self.KIND and not first_checkpoint:
            os.killpg(0, signal.SIGKILL)

    Stored.write = write_and_die

    if "checkpoint" in kind and sys.orig_argv[-1].endswith(".train.py"):
        from sw2v.training import trainer

        trainer.ROUND_SECONDS = trainer.CHECKPOINT_SECONDS = 0
        trainer.CHECKPOINT_SHARE = float("inf")
