"""Kernels that turn a chunk of linked text into a plan: all that is random or depends on settings.

Words and units share one numbering, words first. It is also the order of the input rows, which
the output rows follow in the same table.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

NOISE_POOL = 128
"""Negatives come from this many recent noise draws, whose rows are still in the cache."""
SPARE = 16
"""Room after the last of some decisions, since kernels read them in whole blocks."""
WARM_ROWS = 128
"""So many of the most used rows stay in a core's own cache and need no prefetching."""


class Rules(NamedTuple):
    """The training settings in a form that kernels take."""

    words_in: bool
    senses_in: bool
    words_out: bool
    senses_out: bool
    skipgram: bool
    window: int
    negative: int
    """0 for hierarchical softmax."""


class Text(NamedTuple):
    """A linked shard with its way into the shared numbering; -1 is below the cut-off."""

    tokens: np.ndarray
    paragraph_starts: np.ndarray
    link_tokens: np.ndarray
    link_senses: np.ndarray
    word_rows: np.ndarray
    keep_chances: np.ndarray
    """For each of the shard's words, the chance of surviving subsampling."""
    sense_rows: np.ndarray


class OutputLayers(NamedTuple):
    """The output layers. A decision is an output's row times two, plus one for a yes."""

    words: int
    rows: int
    """The number of input rows, and so the first output row."""
    path_starts: np.ndarray
    paths: np.ndarray
    """Hierarchical softmax: the decisions that lead to each word and unit."""
    noise: np.ndarray
    noise_starts: np.ndarray
    """Negative sampling: a table to draw from for words, then one for units."""


class Plan(NamedTuple):
    """What to do for the tokens that subsampling kept."""

    row_starts: np.ndarray
    rows: np.ndarray
    """The input rows that get each token's gradient. Those that feed the hidden state lead."""
    fed_before: np.ndarray
    """How many rows the earlier tokens feed into hidden states."""
    steps: np.ndarray
    """Target token, context start, context end, end of its decisions. A target of -1 ends it."""
    decisions: np.ndarray
    fetch_starts: np.ndarray
    fetches: np.ndarray
    """Token by token, the rows to prefetch."""


class Kept(NamedTuple):
    """The tokens that subsampling kept."""

    starts: np.ndarray
    rows: np.ndarray
    """Each token's word, if it has a row, then its units."""
    paragraphs: np.ndarray
    """Each token's paragraph."""


@njit(cache=True, nogil=True, inline="always")
def _random(state: np.uint64) -> tuple[np.uint64, np.int64]:
    """The next state of Knuth's MMIX generator, and its high 31 bits."""
    state = state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return state, np.int64(state >> np.uint64(33))


@njit(cache=True, nogil=True)
def subsample(text: Text, start: int, end: int, state: np.uint64) -> Kept:
    """Drop frequent words at random, and tokens that have no row at all."""
    link, last_link = np.searchsorted(text.link_tokens, np.array([start, end]))
    paragraph = np.searchsorted(text.paragraph_starts, start, side="right")
    starts = np.zeros(end - start + 1, np.int32)
    rows = np.empty(end - start + last_link - link + 1, np.int32)
    paragraphs = np.empty(end - start, np.int64)
    kept = filled = 0
    for token in range(start, end):
        while text.paragraph_starts[paragraph] <= token:
            paragraph += 1
        word = text.tokens[token]
        first = filled
        # Written first and counted afterwards: a branch on chance would often be mispredicted.
        rows[filled] = text.word_rows[word]
        filled += rows[filled] >= 0
        while link < last_link and text.link_tokens[link] == token:
            rows[filled] = text.sense_rows[text.link_senses[link]]
            filled += rows[filled] >= 0
            link += 1
        state, draw = _random(state)
        keep = (draw < text.keep_chances[word] * 2.0**31) & (filled > first)
        filled = first + keep * (filled - first)
        paragraphs[kept] = paragraph
        kept += keep
        starts[kept] = filled
    return Kept(starts[: kept + 1], rows[:filled], paragraphs[:kept])


@njit(cache=True, nogil=True)
def _plan_inputs(
    kept: Kept, words: int, recipe: Rules
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    if recipe.words_in and recipe.senses_in:
        return kept.starts, kept.rows, kept.starts
    tokens = len(kept.paragraphs)
    row_starts, fed_before = np.zeros(tokens + 1, np.int32), np.zeros(tokens + 1, np.int32)
    rows = np.empty(len(kept.rows), np.int32)
    filled = 0
    for token in range(tokens):
        first, end = kept.starts[token], kept.starts[token + 1]
        has_word = kept.rows[first] < words
        fed = recipe.words_in * has_word + recipe.senses_in * (end - first - has_word)
        # Rows that do not feed get the gradient of those that do, if there are any.
        if fed:
            for position in range(first, end):
                mirrored = first + end - 1 - position
                rows[filled] = kept.rows[position if recipe.words_in else mirrored]
                filled += 1
        row_starts[token + 1], fed_before[token + 1] = filled, fed_before[token] + fed
    return row_starts, rows, fed_before


@njit(cache=True, nogil=True)
def _draw_noise(
    targets: OutputLayers, rows: np.ndarray, state: np.uint64
) -> tuple[np.ndarray, np.uint64]:
    """An output row from the layer of each of `rows`. In a loop of its own, the misses overlap."""
    drawn = np.empty(len(rows), np.int32)
    for position, row in enumerate(rows):
        layer = np.int64(row >= targets.words)
        first, end = targets.noise_starts[layer], targets.noise_starts[layer + 1]
        state, draw = _random(state)
        drawn[position] = targets.noise[np.uint64(first + (draw * (end - first) >> 31))]
    return drawn, state


@njit(cache=True, nogil=True)
def _find_paths(targets: OutputLayers, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where each row's path starts among the paths of `rows`, and those paths end to end.

    Short loops of their own let the cache misses overlap.
    """
    sources, starts = np.empty(len(rows), np.uint64), np.zeros(len(rows) + 1, np.uint64)
    for position, row in enumerate(rows.view(np.uint32)):
        sources[position] = first = targets.path_starts[row]
        starts[position + 1] = starts[position] + np.uint64(targets.path_starts[row + 1] - first)
    paths = np.empty(starts[-1] + np.uint64(SPARE), np.uint32)
    for position, source in enumerate(sources):
        # Whole blocks, which run into the next path: their number is easier to predict.
        for place in range(starts[position], starts[position + 1], np.uint64(SPARE)):
            for lane in range(np.uint64(SPARE)):
                paths[place + lane] = targets.paths[source + lane]
            source += np.uint64(SPARE)
    return starts, paths


@njit(cache=True, nogil=True)
def make_plan(
    kept: Kept, targets: OutputLayers, recipe: Rules, state: np.uint64
) -> tuple[Plan, int]:
    """Draw windows and negatives. Returns the plan and the number of predictions in it."""
    tokens, window, negative = len(kept.paragraphs), recipe.window, recipe.negative
    words, outputs = targets.words, targets.rows
    row_starts, rows, fed_before = _plan_inputs(kept, words, recipe)

    contexts = 2 * window if recipe.skipgram else 1
    if negative:
        layers = np.repeat(np.array([0, outputs - 1], np.int32), NOISE_POOL)
        pool, state = _draw_noise(targets, layers, state)
        fresh, state = _draw_noise(targets, np.repeat(kept.rows, contexts), state)
        most_decisions = len(kept.rows) * (negative + 1)
    else:
        path_starts, paths = _find_paths(targets, kept.rows)
        most_decisions = len(paths)
    steps = np.empty((tokens * contexts + 1, 4), np.int32)
    decisions = np.empty(most_decisions * contexts + SPARE, np.uint32)
    fetch_starts = np.zeros(tokens + 1, np.int32)
    fetches = np.empty(len(decisions) + 2 * len(kept.rows), np.int32)

    # The kernel prefetches the entry that it has reached, so the first is a placeholder.
    fetches[0] = 0
    step = predictions = paragraph_start = paragraph_end = 0
    decision = np.uint64(0)
    fetch = one = np.uint64(1)
    for target in range(tokens):
        if target == paragraph_end:
            paragraph_start = target
            paragraph = kept.paragraphs[target]
            paragraph_end = int(np.searchsorted(kept.paragraphs, paragraph, side="right"))
        for position in range(row_starts[target], row_starts[target + 1]):
            fetches[fetch] = rows[position]
            fetch += np.uint64(rows[position] >= WARM_ROWS)
        first, last = kept.starts[target], kept.starts[target + 1]
        first_unit = first + (kept.rows[first] < words)
        first = first if recipe.words_out else first_unit
        last = last if recipe.senses_out else first_unit
        state, draw = _random(state)
        reach = 1 + int(draw * window >> 31)
        left, right = max(target - reach, paragraph_start), min(target + reach + 1, paragraph_end)
        width = 1 if recipe.skipgram else right - left
        end, context = left, 0
        while end < right and first < last:
            start, end = end, end + width
            fed = fed_before[end] - fed_before[start]
            if start <= target < end:
                fed -= fed_before[target + 1] - fed_before[target]
            if fed == 0:
                continue
            if negative:
                for position in range(first, last):
                    row = outputs + kept.rows[np.uint64(position)]
                    decisions[decision] = 2 * row + 1
                    decision += one
                    layer = NOISE_POOL * (row >= outputs + words)
                    for _ in range(negative):
                        state, draw = _random(state)
                        noise = pool[np.uint64(layer + (draw * NOISE_POOL >> 31))]
                        decisions[decision] = 2 * noise
                        decision += np.uint64(noise != row)
                    state, draw = _random(state)
                    noise = fresh[position * contexts + context]
                    pool[np.uint64(layer + (draw * NOISE_POOL >> 31))] = noise
                    fetches[fetch] = row
                    fetch += np.uint64((row >= outputs + WARM_ROWS) & (context == 0))
                    fetches[fetch] = noise
                    fetch += one
            else:
                cold = outputs + WARM_ROWS if context == 0 else 2**31
                for node in range(path_starts[first], path_starts[last]):
                    decisions[decision] = entry = paths[node]
                    decision += one
                    fetches[fetch] = entry >> 1
                    fetch += np.uint64(entry >> 1 >= cold)
            steps[step, 0], steps[step, 1], steps[step, 2] = target, start, end
            steps[step, 3] = decision
            step += 1
            context += 1
            predictions += last - first
        fetch_starts[target + 1] = fetch - one
    steps[step] = -1
    decisions, fetches = decisions[:decision], fetches[:fetch]
    plan = Plan(row_starts, rows, fed_before, steps[: step + 1], decisions, fetch_starts, fetches)
    return plan, predictions
