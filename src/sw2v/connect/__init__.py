"""Links from mentions in the corpus to senses: SW2V's Algorithm 1.

Start at `shallow.py`.
"""
