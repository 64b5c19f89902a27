"""The forms that a lexicon's lemmas take in text.

A phrase is a column of word numbers padded with -1, so only distinct words pass through Python.
Its last place holds all remaining words as one, so a long term does not widen every column.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import batched, chain
from typing import Any

import numpy as np

from sw2v.arrays import expand, run_starts, starts_of
from sw2v.config.languages import is_english
from sw2v.io.strings import Strings
from sw2v.lexicon import english
from sw2v.lexicon.function_words import function_words, is_content_word, stop_words
from sw2v.lexicon.inflection import Inflector
from sw2v.lexicon.lexicon import ADJECTIVE, FORM_PLACES, NOUN, OTHER, VERB, Inventory
from sw2v.text.conventions import capitalised
from sw2v.text.tokeniser import tokenise

_BATCH = 1_000_000
"""Lemmas tokenised at once, which bounds the memory that a large network takes."""
_WORDNET_TOKENS = 3
"""As in the paper, an English wordnet's lemmas are looked for up to trigrams."""
_MOST_PAIRS = 160
"""The most ways in which both words of a phrase are inflected together."""
_MOST_TOKENS = np.iinfo(np.uint8).max
"""What a mention's length can hold."""

Spelt = tuple[np.ndarray, np.ndarray]
"""Phrases, and the sense that each one spells."""


def index_forms(inventory: Inventory, lowercase: bool) -> dict[str, Any]:
    """The fields of a `Lexicon` that concern forms."""
    columns = (inventory.sense_spellings, inventory.irregular_lemmas, inventory.irregular_forms)
    words, phrases, lengths = _as_phrases(chain(*columns), lowercase, inventory.language)
    lemmas, bases, irregular = np.split(phrases, np.cumsum([len(c) for c in columns[:2]]), axis=1)
    sense_pos = inventory.synset_pos[inventory.sense_synsets]
    # Only a wordnet's senses have keys. The others are from a user's table or from a glossary.
    is_short = (np.diff(inventory.sense_keys.starts) > 0) & is_english(inventory.language)
    is_sought = lengths[: len(is_short)] <= np.where(is_short, _WORDNET_TOKENS, _MOST_TOKENS)
    senses = np.flatnonzero(is_sought & (lemmas[0] >= 0)).astype(np.int32)
    plain = lemmas[:, senses], senses
    listed: dict[tuple[int, ...], list[list[int]]] = defaultdict(list)
    for pos, base, form in zip(
        inventory.irregular_pos.tolist(), bases.T.tolist(), irregular.T.tolist(), strict=True
    ):
        if form[0] >= 0:
            listed[pos, *base].append(form)

    spelt = [plain, _listed_forms(plain, sense_pos, listed)]
    if is_english(inventory.language):
        spelt += _english_forms(plain, sense_pos, listed, words)
    else:
        spelt += _other_forms(plain, sense_pos, words, inventory.language, lowercase)
    if not lowercase:
        spelt += [
            _replace(s, 0, words, lambda w: [capitalised(w, inventory.language)]) for s in spelt
        ]
    # The matcher reads a rest word by word, so an inflected one needs its own entry.
    for word in [word for rest in words if " " in rest for word in rest.split()]:
        words.setdefault(word, len(words))
    phrases, senses = (np.concatenate(part, axis=-1) for part in zip(*spelt, strict=True))
    return _index(inventory, list(words), phrases, senses, len(plain[1]))


def _as_phrases(
    texts: Iterable[str], lowercase: bool, language: str
) -> tuple[dict[str, int], np.ndarray, np.ndarray]:
    """Each word's number, and each text's phrase and number of tokens."""
    words: dict[str, int] = {}
    parts, all_lengths = [], []
    for batch in batched(texts, _BATCH):
        tokens = tokenise(batch, lowercase, language)
        types = list(tokens.types)
        numbers = np.array([words.setdefault(word, len(words)) for word in types], np.int32)
        lengths = np.diff(tokens.text_starts)
        phrases = np.full((FORM_PLACES, len(batch)), -1, np.int32)
        for place, row in enumerate(phrases):
            reached = (place < lengths) & (lengths <= _MOST_TOKENS)
            row[reached] = numbers[tokens.ids[tokens.text_starts[:-1][reached] + place]]
        for text in np.flatnonzero(lengths > FORM_PLACES).tolist():
            start, end = tokens.text_starts[text : text + 2]
            rest = " ".join(types[i] for i in tokens.ids[start + FORM_PLACES - 1 : end].tolist())
            phrases[-1, text] = words.setdefault(rest, len(words))
        parts.append(phrases)
        all_lengths.append(lengths.astype(np.int32))
    return words, np.concatenate(parts, axis=1), np.concatenate(all_lengths)


def _listed_forms(
    plain: Spelt, sense_pos: np.ndarray, listed: dict[tuple[int, ...], list[list[int]]]
) -> Spelt:
    """The inflections that the source gives for whole lemmas."""
    likely = np.isin(plain[0][0], [key[1] for key in listed])
    phrases, senses = plain[0][:, likely], plain[1][likely]
    found = [
        (*form, sense)
        for phrase, sense, pos in zip(
            phrases.T.tolist(), senses.tolist(), sense_pos[senses].tolist(), strict=True
        )
        for form in listed.get((pos, *phrase), ())
    ]
    table = np.array(found, np.int32).reshape(-1, FORM_PLACES + 1).T
    return table[:-1], table[-1]


def _english_forms(
    plain: Spelt,
    sense_pos: np.ndarray,
    listed: dict[tuple[int, ...], list[list[int]]],
    words: dict[str, int],
) -> list[Spelt]:
    """Inflect heads: "field mice", "points of view", "took off", "fine tuned"."""
    phrases, senses = plain
    names = list(words)
    lengths = np.count_nonzero(phrases >= 0, axis=0)
    postmodifiers = [words[word] for word in english.POSTMODIFIERS if word in words]
    leads = np.isin(phrases[1], postmodifiers)
    rests = {number: name.split() for name, number in words.items() if " " in name}
    is_long = np.isin(phrases[2], list(rests))
    second_leads = np.isin(phrases[2], [n for n, rest in rests.items() if _head(rest) < 0])
    spelt = []
    for pos in (NOUN, VERB, ADJECTIVE):
        irregular = {
            names[base[0]]: [names[form[0]] for form in forms if form[1] < 0]
            for (listed_pos, *base), forms in listed.items()
            if listed_pos == pos and base[0] >= 0 > base[1]
        }
        # WordNet lists "bed" as a form of itself to say that it is no form of "be".
        blocked = {word for word, forms in irregular.items() if word in forms}

        def inflect(
            word: str, pos: int = pos, irregular: dict = irregular, blocked: set = blocked
        ) -> list[str]:
            if " " in word:
                rest = word.split()
                return [
                    " ".join([*rest[:at], head, *rest[at + 1 :]])
                    for at in sorted({_head(rest), len(rest) - 1} - {-1})
                    for head in inflect(rest[at])
                ]
            regular = [form for form in english.inflect(word, pos) if form not in blocked]
            return regular + irregular.get(word, [])

        for place in range(FORM_PLACES):
            is_head = lengths == place + 1
            if pos == NOUN and place == 0:
                is_head |= leads
            elif pos == NOUN and place == 1:
                is_head |= second_leads
            elif pos == NOUN:
                # "Points of views" is no form, but "part of speech tags" is.
                is_head &= ~leads | is_long
            elif pos == VERB:
                is_head = (is_head & ~leads & (place == 1)) | (place == 0)
            else:
                is_head &= place == 0
            chosen = is_head & (sense_pos[senses] == pos)
            spelt.append(_replace((phrases[:, chosen], senses[chosen]), place, words, inflect))
    return spelt


def _other_forms(
    plain: Spelt, sense_pos: np.ndarray, words: dict[str, int], language: str, lowercase: bool
) -> list[Spelt]:
    """Inflect a phrase's first content word and, unless it is a verb, both of two words."""
    phrases, senses = plain
    names, stops, parts_of = list(words), stop_words(language), sense_pos[senses]
    lengths = np.count_nonzero(phrases >= 0, axis=0)
    parts: dict[str, set[int]] = defaultdict(set)
    for word, pos in zip(*np.stack([phrases[0], parts_of])[:, lengths == 1].tolist(), strict=True):
        parts[names[word]].add(pos)
    leading = [names[word] for word in np.unique(phrases[:2]).tolist() if word >= 0]
    inflector = Inflector(language, dict(parts), leading, lowercase)
    is_stop = np.array([name in stops for name in names] + [True])
    is_reflexive = np.array([inflector.plain_verb(name) != name for name in names])[phrases[0]]

    def among(chosen: np.ndarray) -> Spelt:
        return phrases[:, chosen], senses[chosen]

    @cache
    def nominal(word: str) -> list[str]:
        lemma = inflector.lemma(word)
        kinds = parts.get(lemma, set()) & {NOUN, ADJECTIVE} or {NOUN, ADJECTIVE}
        forms = (form for pos in sorted(kinds) for form in inflector.bare_forms(lemma, pos))
        return [word] if word in stops else list(dict.fromkeys([word, *forms]))

    def verbal(word: str) -> list[str]:
        bare = inflector.bare_forms(inflector.plain_verb(word), VERB)
        return list(dict.fromkeys(bare + inflector.forms(word, VERB)))

    # A stop word is inflected only as a verb: `essere`, but not the note `la`.
    is_word = (lengths == 1) & (~is_stop[phrases[0]] | (parts_of == VERB))
    spelt = [
        _replace(among(is_word & (parts_of == pos)), 0, words, partial(inflector.forms, pos=pos))
        for pos in (NOUN, VERB, ADJECTIVE, OTHER)
    ]
    is_verb, is_phrase = parts_of == VERB, lengths > 1
    # `se lever` has its verb second, and `avoir peur` first.
    second_leads = is_stop[phrases[0]] & (np.array([*map(len, names)])[phrases[0]] <= 2)
    spelt.append(_replace(among(is_verb & is_phrase & ~second_leads), 0, words, verbal))
    spelt.append(_replace(among(is_verb & is_phrase & second_leads), 1, words, verbal))
    for pronoun in inflector.pronouns:
        forms, of_forms = _replace(
            among(is_verb & is_reflexive & ~is_phrase),
            0,
            words,
            lambda word: inflector.bare_forms(inflector.plain_verb(word), VERB),
        )
        forms[1], forms[0] = forms[0], words.setdefault(pronoun, len(words))
        spelt.append((forms, of_forms))

    is_nominal = is_phrase & np.isin(parts_of, (NOUN, ADJECTIVE, OTHER))
    sizes = np.zeros(len(names) + 1, int)
    for word in np.unique(phrases[:2, is_nominal]).tolist():
        sizes[word] = len(nominal(names[word]))
    is_pair = is_nominal & (lengths == 2)
    together = is_pair & (sizes[phrases[0]] * sizes[phrases[1]] <= _MOST_PAIRS)
    spelt.append(_replace(_replace(among(together), 0, words, nominal), 1, words, nominal))
    spelt.append(_replace(among(is_nominal & ~together), 0, words, nominal))
    spelt.append(_replace(among(is_pair & ~together), 1, words, nominal))
    return spelt


def _head(words: list[str]) -> int:
    """The place before the first postmodifier, else the last."""
    places = (place for place, word in enumerate(words) if word in english.POSTMODIFIERS)
    return next(places, len(words)) - 1


def _replace(
    spelt: Spelt, place: int, words: dict[str, int], variants: Callable[[str], list[str]]
) -> Spelt:
    """The phrases with each variant of the word at `place`. New words get numbers."""
    phrases, senses = spelt
    names = list(words)
    distinct, of_phrase = np.unique(phrases[place], return_inverse=True)
    lists = [variants(names[word]) for word in distinct.tolist()]
    numbers = np.array([words.setdefault(w, len(words)) for w in chain(*lists)], np.int32)
    owners, positions = expand(np.cumsum([0, *map(len, lists)]), of_phrase)
    replaced = phrases[:, owners]
    replaced[place] = numbers[positions]
    return replaced, senses[owners]


def _index(
    inventory: Inventory, names: list[str], phrases: np.ndarray, senses: np.ndarray, plain: int
) -> dict[str, Any]:
    """Sort and merge phrases, of which the first `plain` are uninflected."""
    # Code points sort as their UTF-8 does, and a space sorts before any character of a token.
    by_name = sorted(range(len(names)), key=names.__getitem__)
    names = [names[word] for word in by_name]
    renumbered = np.full(len(names) + 1, -1, np.int32)
    renumbered[by_name] = np.arange(len(names))
    phrases = renumbered[phrases]
    synsets = inventory.sense_synsets[senses]
    # Stable, so where two senses of a synset share a form, an uninflected one is kept.
    order = np.lexsort((synsets, *phrases[::-1]))
    phrases, senses = phrases[:, order], senses[order]
    is_first = run_starts(*phrases)
    forms = np.cumsum(is_first, dtype=np.int32) - 1
    sense_forms = np.full(len(inventory.sense_synsets), -1, np.int32)
    sense_forms[senses[order < plain]] = forms[order < plain]
    kept = run_starts(forms, synsets[order])
    form_words = np.ascontiguousarray(phrases[:, is_first])

    stops = function_words(inventory)
    is_content = np.array([is_content_word(name, stops) for name in names] + [False])
    first, *rest = form_words
    spaced = np.array([" " + name for name in names] + [""], object)
    texts = np.array(names, object)[first]
    for row in rest:
        texts += spaced[row]
    return {
        "sense_forms": sense_forms,
        "forms": _already_sorted(texts),
        "form_starts": starts_of(forms[kept], len(texts)),
        "form_senses": senses[kept],
        "form_is_content": is_content[form_words].any(axis=0),
        "words": _already_sorted(names),
        "form_words": form_words,
        "word_starts": starts_of(first, len(names)),
    }


def _already_sorted(texts: Iterable[str]) -> Strings:
    strings = Strings.of(texts)
    return Strings(strings.data, strings.starts, np.arange(len(strings), dtype=np.int32))
