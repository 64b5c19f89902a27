"""Kernels of the shallow word-sense connectivity algorithm (Algorithm 1 of the SW2V paper)."""

import numpy as np
from numba import njit


@njit(cache=True, nogil=True)
def orient(starts: np.ndarray, neighbours: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Keep each edge at its end with fewer neighbours, so that no hub's list is ever read."""
    degrees = np.diff(starts).astype(np.int32)
    kept_starts = np.zeros(len(starts), np.int64)
    kept = np.empty(len(neighbours) // 2 + 1, np.int32)
    count = 0
    for synset in range(len(degrees)):
        for other in neighbours[starts[synset] : starts[synset + 1]]:
            kept[count] = other
            count += (degrees[synset], synset) < (degrees[other], other)
        kept_starts[synset + 1] = count
    return kept_starts, kept[:count]


@njit(cache=True, nogil=True)
def _with_room(array: np.ndarray, size: int) -> np.ndarray:
    return array if size <= len(array) else np.concatenate((array, np.empty(size, array.dtype)))


@njit(cache=True, nogil=True)
def best_candidates(
    forms: np.ndarray,
    text_mentions: np.ndarray,
    text_lengths: np.ndarray,
    form_starts: np.ndarray,
    form_synsets: np.ndarray,
    edge_starts: np.ndarray,
    edges: np.ndarray,
    delta: float,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Score each mention within its text; `edges` come from `orient`.

    Returns each mention's top score, 0 if that is under the threshold, and its top candidates: a
    row of start and end for each mention, into an array of positions in `form_synsets`.
    """
    scores, spans = np.zeros(len(forms), np.int32), np.zeros((len(forms), 2), np.int64)
    winners, won = np.empty(len(forms), np.int64), 0
    synset_count = len(edge_starts) - 1
    # A text's candidate synsets get slots from 1; slot 0 stands for any other synset.
    slots, synsets = np.zeros(synset_count, np.uint32), np.empty(synset_count + 1, np.uint32)
    form_count = np.empty(synset_count + 1, np.int32)
    degrees, own = np.empty_like(form_count), np.empty_like(form_count)
    current_form = np.full(synset_count + 1, -1, np.int64)
    found, found_starts = np.empty(1024, np.uint32), np.zeros(synset_count + 2, np.int64)
    first_mentions = np.full(len(form_starts) - 1, -1, np.int64)

    for text in range(len(text_lengths)):
        first, last = text_mentions[text], text_mentions[text + 1]
        used = most_edges = 0
        for mention in range(first, last):
            form = forms[mention]
            if first_mentions[form] < first:
                first_mentions[form] = mention
                for candidate in range(form_starts[form], form_starts[form + 1]):
                    synset = form_synsets[candidate]
                    if slots[synset] == 0:
                        used += 1
                        slots[synset], synsets[used] = used, synset
                        form_count[used] = degrees[used] = 0
                        most_edges += edge_starts[synset + 1] - edge_starts[synset]
                    form_count[slots[synset]] += 1

        found, count = _with_room(found, most_edges + 1), 0
        for slot in range(1, used + 1):
            for edge in range(edge_starts[synsets[slot]], edge_starts[synsets[slot] + 1]):
                other = slots[np.uint32(edges[np.uint64(edge)])]
                found[np.uint64(count)] = other
                count += other > 0
            found_starts[slot + 1] = count
            degrees[slot] += count - found_starts[slot]
        for edge in range(count):
            degrees[found[edge]] += 1

        threshold = (used + text_lengths[text]) / (2 * delta)
        most_winners = 0
        for mention in range(first, last):
            most_winners += form_starts[forms[mention] + 1] - form_starts[forms[mention]]
        winners = _with_room(winners, won + most_winners)
        for mention in range(first, last):
            earlier = first_mentions[forms[mention]]
            if earlier < mention:
                scores[mention] = scores[earlier]
                spans[mention, 0], spans[mention, 1] = spans[earlier, 0], spans[earlier, 1]
                continue
            candidates = range(form_starts[forms[mention]], form_starts[forms[mention] + 1])
            best = 0
            for candidate in candidates:
                slot = slots[form_synsets[candidate]]
                current_form[slot], own[slot] = mention, 0
                best = max(best, degrees[slot])
            if best < threshold:
                continue
            # A neighbour that is a candidate of this word alone does not count.
            for candidate in candidates:
                slot = slots[form_synsets[candidate]]
                for edge in range(found_starts[slot], found_starts[slot + 1]):
                    if current_form[found[edge]] == mention:
                        own[slot] += form_count[found[edge]] == 1
                        own[found[edge]] += form_count[slot] == 1
            best, start = 0, won
            for candidate in candidates:
                slot = slots[form_synsets[candidate]]
                score = degrees[slot] - own[slot]
                if score >= threshold and score >= best:
                    won = start if score > best else won
                    best, winners[won] = score, candidate
                    won += 1
            scores[mention], spans[mention, 0], spans[mention, 1] = best, start, won

        for slot in range(1, used + 1):
            slots[synsets[slot]] = 0
    return scores, spans, winners[:won]


@njit(cache=True, nogil=True)
def settle_overlaps(starts: np.ndarray, lengths: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """Which mentions stay: the higher score wins an overlap, then the longer, then the leftmost."""
    stays = np.ones(len(starts), np.bool_)
    first = 0
    while first < len(starts):
        last, end = first + 1, starts[first] + lengths[first]
        while last < len(starts) and starts[last] < end:
            end = max(end, starts[last] + lengths[last])
            last += 1
        if last > first + 1:
            taken = np.zeros(end - starts[first], np.bool_)
            ranking = [(-scores[at], -np.int64(lengths[at]), at) for at in range(first, last)]
            ranking.sort()
            for _, _, mention in ranking:
                offset = starts[mention] - starts[first]
                tokens = taken[offset : offset + lengths[mention]]
                stays[mention] = not tokens.any()
                if stays[mention]:
                    tokens[:] = True
        first = last
    return stays
