"""The definitions and acronyms in shards of text, each with its place and its odds."""

import logging
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from sw2v.corpus.marks import Mark
from sw2v.corpus.shard import Sentence, Shard
from sw2v.definitions.acronyms import bracketed_sentences, find_acronyms, misfit
from sw2v.definitions.extractor import Extractor
from sw2v.definitions.first_pass import choose_sentences
from sw2v.definitions.linear import chance, log_odds
from sw2v.definitions.lists import Item, find_items, in_glossaries
from sw2v.definitions.markup import Layout, is_prose, stressed_terms
from sw2v.definitions.pool import MAX_CHARACTERS
from sw2v.definitions.tagger.tagging import Span, tag_sentences
from sw2v.definitions.traits import is_identifier, traits_of
from sw2v.definitions.wording import definition_of, is_wellformed, other_names, tidy, unwrapped

log = logging.getLogger(__name__)

ACRONYM_SCORE = 0.4
"""A long form says what an acronym stands for, but not what that is."""
GLOSSARY_ODDS = 3.0
"""An entry of the authors' own glossary has at least these log odds."""
_LONGEST_ENTRY = 400
"""Characters, past which no further sentence of such an entry is taken."""
_MOST_REPEATS = 2
"""A term that heads more items of lists is a label, such as "Note" or "Parameters"."""
_USUAL_DENSITY, _PRIOR_SENTENCES = 0.03, 30
_WORTH_ADAPTING = -4.0
_OPENING = 20
_QUALIFIED = re.compile(r"(.*?)(?: \((.*)\))?")


class Candidate(NamedTuple):
    term: str
    """As the sentence spells it."""
    definition: str
    aliases: tuple[str, ...]
    tags: tuple[str, ...]
    """The term's Penn Treebank tags."""
    traits: dict[str, float]
    odds: float
    """The log odds that this is a real term with a real definition."""
    sentence: Sentence
    position: int
    """The sentence's number in the corpus."""

    @property
    def is_common(self) -> bool:
        """Whether the term names a kind of thing, and no individual, whatever its capitals."""
        before = self.sentence.text.partition(self.term)[0].lower()
        is_counted = before.split()[-1:] in (["a"], ["an"], ["each"])
        return is_counted or not self.tags[-1].startswith("NNP") or "in a glossary" in self.traits

    @property
    def is_adjective(self) -> bool:
        """As in "a group is called simple if", where no article makes a noun of it."""
        before = self.sentence.text.partition(self.term)[0].split()[-1:]
        return self.tags[-1] in ("JJ", "VBN") and before in (["is"], ["are"], ["be"], ["called"])


class Expansion(NamedTuple):
    short: str
    long: str
    sentence: Sentence


class Findings(NamedTuple):
    candidates: list[Candidate]
    """Most are unlikely: they stand by in case their term proves to be important."""
    expansions: list[Expansion]
    phrases: Counter[str]
    """The noun phrases of the sentences that were read."""
    share_read: float


def find_definitions(
    shards: Sequence[Shard], extractor: Extractor, most: int | None, threads: int
) -> Findings:
    """Read the `most` most promising sentences, and all lists of terms."""
    readers = [_Reader(shard, threads) for shard in shards]
    chosen = choose_sentences(shards, [reader.shifts() for reader in readers], most)
    total = sum(shard.sentence_count for shard in shards)
    log.info(f"The tagger reads {sum(map(len, chosen)):,} of {total:,} sentences")
    findings = Findings([], [], Counter(), sum(map(len, chosen)) / max(total, 1))
    earlier = 0
    for shard, reader, sentences in zip(shards, readers, chosen, strict=True):
        candidates = reader.read(sentences.tolist(), findings.phrases)
        findings.candidates.extend(
            one._replace(position=one.position + earlier) for one in candidates
        )
        findings.expansions.extend(reader.expansions())
        earlier += shard.sentence_count
    return findings._replace(candidates=_adapted(findings.candidates, extractor, threads))


def _adapted(candidates: list[Candidate], extractor: Extractor, threads: int) -> list[Candidate]:
    """Moved as far as the user's seeds change the odds of their sentences."""
    if not extractor.is_adapted:
        return candidates
    texts = list({one.sentence.text: None for one in candidates if one.odds > _WORTH_ADAPTING})
    shifts = dict(zip(texts, extractor.adaptation(texts, threads).tolist(), strict=True))
    for one in candidates:
        one.traits["adaptation"] = (
            0 if "in a glossary" in one.traits else shifts.get(one.sentence.text, 0)
        )
    return [one._replace(odds=one.odds + one.traits["adaptation"]) for one in candidates]


class _Reader:
    """One shard."""

    def __init__(self, shard: Shard, threads: int) -> None:
        self._shard, self._threads = shard, threads
        self._layout, self._stressed, self._is_prose = (
            Layout(shard),
            stressed_terms(shard),
            is_prose(shard),
        )

    def shifts(self) -> np.ndarray:
        shifts = np.zeros(self._shard.sentence_count, np.float32)
        shifts[list(self._stressed)] = np.inf
        sizes = np.diff(self._shard.sentence_spans)[:, 0]
        shifts[
            ~self._is_prose
            | (sizes > 2 * MAX_CHARACTERS)
            | (np.diff(self._shard.sentence_starts) < 3)
        ] = -np.inf
        return shifts

    def read(self, sentences: list[int], phrases: Counter[str]) -> list[Candidate]:
        listed = list(self._listed())
        own = {one.position for one in listed}
        found = [
            one
            for one in (
                *listed,
                *self._in_prose([at for at in sentences if at not in own], phrases),
            )
            if not self._layout.is_reference(one.position)
        ]
        # In a textbook or a list of terms, a doubtful sentence is mostly a definition too.
        files = self._layout.files[[one.position for one in found]]
        chances = [chance(one.traits["defined"]) for one in found]
        sizes = np.bincount(self._layout.files)
        expected = np.bincount(files, chances, len(sizes)) / _USUAL_DENSITY
        densities = np.log((expected + _PRIOR_SENTENCES) / (sizes + _PRIOR_SENTENCES)).clip(-2, 1)
        for one, density in zip(found, densities[files].tolist(), strict=True):
            one.traits["density"] = density
        return [
            one._replace(odds=max(one.odds, log_odds("soundness", one.traits))) for one in found
        ]

    def expansions(self) -> Iterator[Expansion]:
        """Every acronym that stands beside its long form."""
        for position in bracketed_sentences(self._shard).tolist():
            text = self._text(position)
            for short, long in find_acronyms(text) if len(text) <= MAX_CHARACTERS else ():
                if not self._layout.is_reference(position):
                    yield Expansion(
                        text[slice(*short)], text[slice(*long)], self._sentence(position)
                    )

    def _in_prose(self, sentences: list[int], phrases: Counter[str]) -> Iterator[Candidate]:
        texts = list(map(self._text, sentences))
        marks = {row: self._marks(at) for row, at in enumerate(sentences) if at in self._stressed}
        tagged = tag_sentences(
            texts, {row: list(spans) for row, spans in marks.items()}, self._threads
        )
        phrases.update(tagged.phrases)
        stresses = {
            span: max(
                (
                    kind
                    for (start, end), kind in marks[span.sentence].items()
                    if start < span.term[1] and end > span.term[0]
                ),
                key=lambda kind: -kind,
            )
            for span in tagged.spans
            if span.is_marked
        }
        trust = _trust_in_stresses(stresses)
        for span in tagged.spans:
            text, position = texts[span.sentence], sentences[span.sentence]
            if not is_wellformed(term := text[slice(*span.term)]):
                continue
            if len((definition := definition_of(text, span, self._before(position))).split()) < 2:
                continue
            traits = traits_of(span, term, definition)
            traits["identifier"] = traits["identifier"] or self._layout.is_code(position, term)
            if span.is_marked:
                traits["stressed"] = trust[stresses[span]]
            traits["in the heading"] = (
                term.lower().removesuffix("s") in self._layout.heading(position).lower()
            )
            sentence = self._sentence(position, text)
            yield Candidate(
                term,
                definition,
                other_names(text, span),
                span.tags,
                traits,
                -math.inf,
                sentence,
                position,
            )

    def _listed(self) -> Iterator[Candidate]:
        items = [
            item for item in find_items(self._shard, self._layout) if self._is_prose[item.sentence]
        ]
        repeats = Counter(item.term.lower() for item in items)
        items = [item for item in items if repeats[item.term.lower()] <= _MOST_REPEATS]
        names = [_QUALIFIED.fullmatch(unwrapped(item.term)).groups("") for item in items]  # type: ignore[union-attr]
        texts = [
            f"{term}: {self._text_of(item)}" for item, (term, _) in zip(items, names, strict=True)
        ]
        marked = {row: [(0, len(term))] for row, (term, _) in enumerate(names)}
        spans = [
            span for span in tag_sentences(texts, marked, self._threads).spans if span.is_marked
        ]
        chances = expit([span.defined for span in spans])
        is_glossary = in_glossaries([items[span.sentence] for span in spans], chances, self._layout)
        for span, is_entry in zip(spans, is_glossary, strict=True):
            item, (term, remark) = items[span.sentence], names[span.sentence]
            is_code = item.is_code or is_identifier(term)
            is_entry = is_entry and not is_code
            # Any other unmarked item, and a text that repeats its term, are read as prose.
            if not is_entry and (not item.is_marked or _opens_with(self._text_of(item), term)):
                continue
            definition = tidy(self._whole_entry(item) if is_entry else self._text_of(item))
            if not definition or not (is_entry or is_wellformed(term)):
                continue
            traits = traits_of(span, term, definition) | {"identifier": is_code}
            traits["in a glossary" if is_entry else "in a list"] = 1
            is_alias = (
                remark[:1].isalpha() and min(misfit(remark, term), misfit(term, remark)) < math.inf
            )
            odds = GLOSSARY_ODDS if is_entry else -math.inf
            sentence = self._sentence(item.sentence)
            yield Candidate(
                term,
                definition,
                (remark,) * is_alias,
                span.tags,
                traits,
                odds,
                sentence,
                item.sentence,
            )

    def _text_of(self, item: Item) -> str:
        return unwrapped(self._shard.sentence_text(item.sentence)[item.skipped :])[:MAX_CHARACTERS]

    def _whole_entry(self, item: Item) -> str:
        text = self._text_of(item)
        end = self._layout.first_sentences[self._layout.paragraphs[item.sentence] + 1]
        for more in map(self._text, range(item.sentence + 1, end)):
            if len(text) + len(more) > _LONGEST_ENTRY:
                break
            text = f"{text} {more}"
        return text

    def _text(self, position: int) -> str:
        return unwrapped(self._shard.sentence_text(position))

    def _sentence(self, position: int, text: str = "") -> Sentence:
        return self._shard.sentence(position)._replace(text=text or self._text(position))

    def _before(self, position: int) -> str:
        paragraphs = self._layout.paragraphs
        follows = position > 0 and paragraphs[position - 1] == paragraphs[position]
        return self._text(position - 1)[:MAX_CHARACTERS] if follows else ""

    def _marks(self, position: int) -> dict[tuple[int, int], Mark]:
        """The stressed phrases, as characters of the unwrapped sentence."""
        opening, text = self._shard.sentence_spans[position, 0], self._shard.text

        def characters(end: int) -> int:
            return len(unwrapped(text[opening:end].tobytes().decode() + "|")) - 1

        marks = {}
        for (start, end), kind in self._stressed[position].items():
            # Authors stress "red blood cell (RBC)," whole.
            term = re.match(
                r"[\W]*([^(]*?)[\s.,;:\"\u201d]*(?:\(|$)",
                unwrapped(text[start:end].tobytes().decode()),
            )
            assert term is not None
            marks[characters(start) + term.start(1), characters(start) + term.end(1)] = kind
        return marks


def _opens_with(text: str, term: str) -> bool:
    return term.lower().removesuffix("s") in text[: len(term) + _OPENING].lower()


def _trust_in_stresses(stresses: dict[Span, Mark]) -> dict[Mark, float]:
    """From 0 to 1: how far this text keeps each kind of stress for terms, as the tagger sees it."""
    chances = defaultdict(list)
    for span, kind in stresses.items():
        chances[kind].append(chance(span.introduced))
    trust = {kind: min(1, 3 * (sum(own) + 0.5) / (len(own) + 3)) for kind, own in chances.items()}
    return trust | {Mark.TERM: 1}
