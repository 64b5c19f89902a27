"""`python -m sw2v.download [NAME...]`: fetch these names of the catalogue, or all of NLTK's."""

import logging
import sys

from sw2v.data.catalogue import catalogue
from sw2v.data.locate import locate
from sw2v.errors import Sw2vError

if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    try:
        for wanted in sys.argv[1:] or [name for name, entry in catalogue().items() if entry.nltk]:
            locate(wanted)
    except Sw2vError as failure:
        sys.exit(f"Error: {failure}")
