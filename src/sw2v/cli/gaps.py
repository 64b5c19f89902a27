"""`sw2v gaps`."""

from sw2v.cli.display import print_records, print_rows, wants_table
from sw2v.cli.options import Json, Limit, RunFolder, Tsv
from sw2v.usage.run_folder import STARTER_RUN

_SCREEN = 30


def gaps(
    run: RunFolder = STARTER_RUN, limit: Limit = None, json: Json = False, tsv: Tsv = None
) -> None:
    """List the frequent nouns that fit none of their senses, the worst fit first."""
    from sw2v.usage import gaps as finder

    is_table = wants_table(json, tsv)
    rows = finder.gaps(run, limit=_SCREEN if is_table and limit is None else limit or None)
    if is_table:
        print_records(rows, False, ("word", "count", "score", "tagged_as", "nearest"))
    else:
        print_rows(rows, json, finder.COLUMNS)
