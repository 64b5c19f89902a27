"""The words whose senses differ between groups of texts."""

from typing import NamedTuple

import numpy as np

from sw2v.arrays import owners, run_starts
from sw2v.errors import ConfigError
from sw2v.lexicon.lexicon import Lexicon
from sw2v.usage.concordance import WIDTH, Row, best_rows, check_limit, quote
from sw2v.usage.fields import Where, chosen_paragraphs
from sw2v.usage.groups import Groups, Step, group_by
from sw2v.usage.hits import find_hits, has_pos, hits_of, meet
from sw2v.usage.run_folder import STARTER_RUN
from sw2v.usage.tagged_corpus import Run, TaggedCorpus

SHIFT_COLUMNS = (
    "word", "score", "count",
    "group_a", "synset_a", "share_a", "share_a_in_b", "gloss_a", "example_a",
    "group_b", "synset_b", "share_b", "share_b_in_a", "gloss_b", "example_b",
)  # fmt: skip
SHARE_COLUMNS = ("word", "group", "synset", "count", "share", "gloss")

_PRIOR_PARAGRAPHS = 200
"""A group is taken to use a word as the whole corpus does, with the weight of this many uses."""


class Cells(NamedTuple):
    """The pairs of a sense and a group that occur, by sense and then by group."""

    senses: np.ndarray
    groups: np.ndarray
    counts: np.ndarray
    paragraphs: np.ndarray
    """Those that hold the mentions. One paragraph's mentions are no independent evidence."""


def compare(
    run: Run = STARTER_RUN,
    by: str = "file",
    word: str | None = None,
    *,
    step: Step = None,
    pos: str | None = None,
    where: Where | None = None,
    limit: int | None = None,
) -> list[Row]:
    """The words whose senses shift most between groups or, for one `word`, its senses by group.

    `by` is a record's field, `file`, `folder`, `year` or `decade`. `step` gathers numbers into
    ranges of that width, and dates by `day`, `month`, `year` or `decade`. `where` is as for
    `concordance`. A word's `score` is how many bits its group tells of a mention's sense.
    """
    corpus = TaggedCorpus.open(run)
    check_limit(limit)
    groups = chosen_groups(corpus, by, step, where)
    if word is not None:
        return shares(corpus, groups, word, pos)
    return shifts(corpus, groups, pos, limit)


def chosen_groups(corpus: TaggedCorpus, by: str, step: Step, where: Where | None) -> Groups:
    groups = group_by(corpus, by, step)
    for codes, is_chosen in zip(groups.codes, chosen_paragraphs(corpus, where), strict=True):
        codes[~is_chosen] = -1
    return groups


def count_by_group(corpus: TaggedCorpus, groups: Groups) -> Cells:
    found = []
    for shard, tags, codes in zip(corpus.shards, corpus.tags, groups.codes, strict=True):
        of_token = np.repeat(np.arange(len(codes), dtype=np.int32), np.diff(shard.paragraph_starts))
        senses, paragraphs = owners(tags.sense_starts), of_token[tags.tokens]
        firsts = np.flatnonzero(run_starts(senses, paragraphs))
        counts, in_groups = np.diff(firsts, append=len(senses)), codes[paragraphs[firsts]]
        kept = in_groups >= 0
        keys = senses[firsts[kept]] * len(groups.values) + in_groups[kept]
        found.append(_sum_alike(keys, counts[kept], np.ones(len(keys), np.int64)))
    keys, counts, paragraphs = _sum_alike(*map(np.concatenate, zip(*found, strict=True)))
    return Cells(*np.divmod(keys, len(groups.values)), counts, paragraphs)


def _sum_alike(keys: np.ndarray, *columns: np.ndarray) -> tuple[np.ndarray, ...]:
    order = np.argsort(keys, kind="stable")
    firsts = np.flatnonzero(run_starts(keys[order]))
    return keys[order[firsts]], *(np.add.reduceat(column[order], firsts) for column in columns)


def _totals(keys: np.ndarray, values: np.ndarray) -> np.ndarray:
    """For each value, the sum of those with its key."""
    numbers = np.unique(keys, return_inverse=True)[1]
    return np.bincount(numbers, values)[numbers]


def shift_scores(words: np.ndarray, cells: Cells) -> np.ndarray:
    """Each cell's part of its word's score.

    The score is the mutual information of sense and group, cross-validated: each paragraph's sense
    is predicted from all the others, with and without its group. So chance alone earns nothing,
    however few the uses or many the groups.
    """
    uses = cells.paragraphs
    of_word, of_sense = _totals(words, uses), _totals(cells.senses, uses)
    of_group = _totals(words << 32 | cells.groups, uses)
    overall = (of_sense - 0.5) / (of_word - 0.5)
    in_group = (uses - 1 + _PRIOR_PARAGRAPHS * overall) / (of_group - 1 + _PRIOR_PARAGRAPHS)
    return uses / of_word * np.log2(in_group / overall)


def shifts(
    corpus: TaggedCorpus,
    groups: Groups,
    pos: str | None,
    limit: int | None,
    cells: Cells | None = None,
    width: int = WIDTH,
) -> list[Row]:
    """Give `cells` if they are counted already."""
    lexicon, cells = corpus.lexicon, cells or count_by_group(corpus, groups)
    if len(present := np.unique(cells.groups)) < 2:
        which = (
            f"has the {groups.field} {groups.labels[present[0]]}" if len(present) else "is left out"
        )
        raise ConfigError(
            f"There is nothing to compare: all the text {which}. Choose another field."
        )
    kept = np.flatnonzero(has_pos(lexicon, cells.senses, pos))
    order = kept[np.argsort(lexicon.sense_lemmas[cells.senses[kept]], kind="stable")]
    cells = Cells(*(column[order] for column in cells))
    words = lexicon.sense_lemmas[cells.senses].astype(np.int64)
    parts, firsts = shift_scores(words, cells), np.flatnonzero(run_starts(words))
    scores, ends = np.add.reduceat(parts, firsts).round(4), np.append(firsts[1:], len(words))
    shifted = np.flatnonzero(scores > 0)
    rows = []
    for word in shifted[np.argsort(-scores[shifted], kind="stable")][:limit].tolist():
        own = slice(firsts[word], ends[word])
        rows.append(
            {"word": lexicon.lemmas[words[own][0]], "score": float(scores[word])}
            | {"count": int(cells.counts[own].sum())}
            | _sides(corpus, groups, Cells(*(column[own] for column in cells)), parts[own], width)
        )
    return rows


def _sides(
    corpus: TaggedCorpus, groups: Groups, cells: Cells, parts: np.ndarray, width: int
) -> Row:
    """A word's most telling group and the one least like it, each with the sense that marks it."""
    present, senses, table = _table(cells.groups, cells.senses, cells.counts)
    uses = table.sum(axis=1)
    shares = table / uses[:, None]
    first = int(np.searchsorted(present, cells.groups[parts.argmax()]))
    distances = np.abs(shares - shares[first]).sum(axis=1)
    a, b = sorted([first, int((distances * uses / (uses + _PRIOR_PARAGRAPHS)).argmax())])
    row: Row = {}
    for side, other, group, opposite in (("a", "b", a, b), ("b", "a", b, a)):
        sense = np.where(table[group], shares[group] - shares[opposite], -1).argmax()
        hits = hits_of(corpus, senses[[sense]])
        hits = hits[meet(hits, groups.codes) == present[group]]
        ((_, [example]),) = best_rows(corpus, hits, hits["sense"], 1, width)
        synset, gloss = _meaning(corpus.lexicon, senses[sense])
        row |= {
            f"group_{side}": groups.values[present[group]],
            f"synset_{side}": synset,
            f"share_{side}": round(float(shares[group, sense]), 4),
            f"share_{side}_in_{other}": round(float(shares[opposite, sense]), 4),
            f"gloss_{side}": gloss,
            f"example_{side}": quote(example),
        }
    return row


def _table(
    groups: np.ndarray, senses: np.ndarray, counts: np.ndarray | int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The groups and senses that occur, and their counts with a row for each group."""
    groups, rows = np.unique(groups, return_inverse=True)
    senses, columns = np.unique(senses, return_inverse=True)
    table = np.zeros((len(groups), len(senses)), np.int64)
    np.add.at(table, (rows, columns), counts)
    return groups, senses, table


def shares(corpus: TaggedCorpus, groups: Groups, word: str, pos: str | None) -> list[Row]:
    """For each group that uses the word, a row for each of its senses, the commonest first."""
    hits = find_hits(corpus, word, pos=pos).hits
    if len(hits) and hits["sense"].max() < 0:
        raise ConfigError(f"{word!r} is never tagged with a sense, so it has no shares.")
    codes = meet(hits, groups.codes)
    present, senses, table = _table(codes[codes >= 0], hits["sense"][codes >= 0], 1)
    order = np.argsort(-table.sum(axis=0), kind="stable")
    meanings = [_meaning(corpus.lexicon, sense) for sense in senses[order]]
    return [
        dict(
            zip(
                SHARE_COLUMNS,
                (word, groups.values[group], synset, count, round(count / sum(counts), 4), gloss),
                strict=True,
            )
        )
        for group, counts in zip(present.tolist(), table[:, order].tolist(), strict=True)
        for (synset, gloss), count in zip(meanings, counts, strict=True)
    ]


def _meaning(lexicon: Lexicon, sense: int) -> tuple[str, str]:
    synset = lexicon.sense_synsets[sense]
    return lexicon.synset_names[synset], lexicon.definitions[synset]
