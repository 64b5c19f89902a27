"""The experiments of the SW2V paper."""
