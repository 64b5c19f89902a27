"""Labels from a textbook: its bold terms, and the words that best match its glossary's entries."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sources import book_glossary, book_paragraphs
from spacy.tokens import Doc, Token

from sw2v.definitions.tagger.words import TOKEN
from sw2v.evaluate.glossary import AGREEMENT, content_words, names_of, overlap, stems
from sw2v.text.scan import Scan

UNKNOWN, BEFORE = -1, -2
"""In place of a definition's first token: nothing is known, or it is the sentence before."""
LONGEST_TERM, LONGEST_SENTENCE = 8, 96
RESTATED, UNRELATED = 0.5, 0.22
"""Overlaps with the glossary above and below which a plain mention does and does not define."""
_LINKS = {
    "be", "mean", "refer", "define", "denote", "describe", "represent", "call", "know", "term",
    "consider", "stand", "think", "view", "understand", "name", "signify", "state", "say", "hold",
}  # fmt: skip
_OPENERS = {":", "\u2014", "\u2013", "(", "whereby", "wherein", "meaning"}
_STOPS = {",", ";", ":", "(", ")", "\u2014", "\u2013", ".", "?", "!"}


class Label(NamedTuple):
    """A span of tokens. Any span without a label is no term."""

    first: int
    last: int
    is_introduced: int
    """1, or `UNKNOWN`."""
    is_defined: int
    """1, 0 or `UNKNOWN`."""
    definition_first: int = UNKNOWN
    definition_last: int = UNKNOWN


class Sentence(NamedTuple):
    tokens: list[str]
    bold: list[tuple[int, int]]
    opens_paragraph: bool


def sentences_of(paragraphs: Sequence[dict]) -> Iterator[Sentence]:
    scan = Scan([paragraph["text"] for paragraph in paragraphs])
    owners = scan.text_offsets.searchsorted(scan.sentence_spans[:, 0], "right") - 1
    previous = -1
    for owner, (start, end) in zip(owners, scan.in_characters(scan.sentence_spans), strict=True):
        found = list(TOKEN.finditer(paragraphs[owner]["text"], start, end))
        tokens, bold = [match[0] for match in found], []
        for left, right in paragraphs[owner].get("terms", ()):
            inside = [
                at for at, one in enumerate(found) if left < one.end() and one.start() < right
            ]
            # "red blood cell (RBC)" is bold as a whole.
            if "(" in (words := [tokens[at] for at in inside])[1:]:
                inside = inside[: words.index("(", 1)]
            if inside := [at for at in inside if tokens[at][0].isalnum()]:
                bold.append((inside[0], inside[-1]))
        if 3 <= len(tokens) <= LONGEST_SENTENCE:
            yield Sentence(tokens, bold, owner != previous)
        previous = owner


def book_sentences(book: str) -> list[Sentence]:
    return list(sentences_of(book_paragraphs(book)))


def label_book(
    book: str, sentences: Sequence[Sentence], docs: Sequence[Doc]
) -> Iterator[list[Label]]:
    glossary: dict[str, list[set[str]]] = {}
    for term, definition in book_glossary(book):
        for name in names_of(term):
            glossary.setdefault(name, []).append(content_words(definition))
    for number, (sentence, doc) in enumerate(zip(sentences, docs, strict=True)):
        before = "" if sentence.opens_paragraph else " ".join(sentences[number - 1].tokens)
        words = [" ".join(stems(token)) or "." for token in sentence.tokens]
        labels = [
            _label_bold(doc, first, last, glossary.get(" ".join(words[first : last + 1])), before)
            for first, last in sentence.bold
            if last - first < LONGEST_TERM
        ]
        taken = {at for first, last in sentence.bold for at in range(first, last + 1)}
        everything = content_words(" ".join(sentence.tokens))
        for width in range(4, -1, -1):
            for first in range(len(words) - width):
                entries = glossary.get(" ".join(words[first : first + width + 1]))
                if entries and taken.isdisjoint(range(first, first + width + 1)):
                    taken.update(range(first, first + width + 1))
                    if any(len(everything & entry) >= 2 for entry in entries):
                        labels += _label_plain(doc, first, first + width, entries)
        yield labels


def _label_bold(
    doc: Doc, first: int, last: int, entries: list[set[str]] | None, before: str
) -> Label:
    if not entries:
        return Label(first, last, 1, UNKNOWN)
    agreement, start, end = _best_stretch(doc, first, last, entries)
    earlier = max(overlap(content_words(before), entry) for entry in entries)
    if earlier >= AGREEMENT > agreement + 0.05:
        return Label(first, last, 1, 1, BEFORE, BEFORE)
    if agreement >= AGREEMENT:
        return Label(first, last, 1, 1, start, end)
    return Label(first, last, 1, UNKNOWN if agreement >= UNRELATED else 0)


def _label_plain(doc: Doc, first: int, last: int, entries: list[set[str]]) -> list[Label]:
    """Authors define a term again, or before they print it bold."""
    agreement, start, end = _best_stretch(doc, first, last, entries)
    is_whole = doc[last].dep_ not in ("compound", "amod") and doc[first - 1].dep_ not in (
        "compound",
        "amod",
    )
    if agreement >= RESTATED and is_whole and doc[last].dep_ in ("nsubj", "nsubjpass", "oprd"):
        return [Label(first, last, 1, 1, start, end)]
    return [Label(first, last, UNKNOWN, UNKNOWN)] if agreement >= UNRELATED and is_whole else []


def _best_stretch(
    doc: Doc, first: int, last: int, entries: list[set[str]]
) -> tuple[float, int, int]:
    """Of the whole phrases on either side of the term, the one most like an entry. Glossaries
    shorten, so near ties go to a phrase that is close to the term and runs to a full stop."""
    words = [content_words(token.text) for token in doc]
    ends = [at for at in range(len(doc)) if _may_end(doc, at)]
    stretches = [
        (start, end, 0.012 * (start - last) - 0.1 * _is_final(doc, end))
        for start in range(last + 1, len(doc))
        if _may_follow(doc[start], doc[last])
        for end in ends
        if start < end < _next_main_verb(doc, start)
    ]
    ends += [token.i - 1 for token in doc[1:first] if _opens_link(token)]
    stretches += [
        (start, end, 0.015 * (first - end) - 0.004 * (end - start) - 0.04 * (start == 0))
        for start in range(first)
        if _may_precede(doc[start])
        for end in ends
        if start < end < first and doc[end].text not in _STOPS
    ]
    best = (-1.0, 0.0, UNKNOWN, UNKNOWN)
    for start, end, cost in stretches:
        ours = set().union(*words[start : end + 1])
        agreement = max(overlap(ours, entry) for entry in entries)
        best = max(best, (agreement - cost, agreement, start, end))
    return best[1:]


def _is_final(doc: Doc, at: int) -> bool:
    return at + 3 > len(doc) or doc[at + 1].text in (";", ".")


def _phrase_from(token: Token) -> Token:
    """The head of the largest phrase that starts with this token."""
    head = token
    while head.head != head and head.head.left_edge == token:
        head = head.head
    return head


def _is_link(token: Token) -> bool:
    return token.lemma_.lower() in _LINKS


def _opens_link(token: Token) -> bool:
    verb = token.head if token.dep_ in ("aux", "auxpass", "advmod") else token
    return (verb.pos_ in ("VERB", "AUX") and _is_link(verb) and token.nbor(-1).head != verb) or (
        token.dep_ in ("ROOT", "auxpass") and token.nbor(-1).pos_ not in ("AUX", "ADV")
    )


def _next_main_verb(doc: Doc, start: int) -> int:
    """An aside ends before the sentence's own verb."""
    verb = next((token for token in doc if token.dep_ == "ROOT"), doc[0])
    return verb.i if verb.i > start + 2 and verb.pos_ in ("VERB", "AUX") else len(doc)


def _may_follow(token: Token, term: Token) -> bool:
    if token.is_punct or token.pos_ == "CCONJ":
        return False
    before, head = token.nbor(-1), _phrase_from(token)
    if before.lower_ in _OPENERS or (
        before.lower_ in ("or", "which") and token.nbor(-2).text in (",", "in")
    ):
        return token.pos_ != "AUX"
    if token.tag_ in ("VBZ", "VBP", "VBD", "VBN", "MD"):
        verb = token.head if token.tag_ == "MD" else token
        if verb.dep_ == "relcl":
            return verb.head == term and not _is_link(verb)
        subjects = [child for child in verb.children if child.dep_.startswith("nsubj")]
        is_said_of_term = any(one == term or one.is_ancestor(term) for one in subjects)
        return (is_said_of_term or verb.dep_ == "conj") and not _is_link(verb)
    if head.dep_ in ("attr", "appos", "oprd"):
        return True
    if head.dep_ in ("dobj", "ccomp", "xcomp", "acomp"):
        return _is_link(head.head)
    if head.dep_ in ("pobj", "pcomp"):
        return head.head.lower_ in ("as", "to") and _is_link(head.head.head)
    return head.dep_ == "advcl" and token.lower_ == "when" and head.head.lemma_ in ("be", "occur")


def _may_precede(token: Token) -> bool:
    head = _phrase_from(token)
    if token.is_punct or token.pos_ in ("CCONJ", "ADP", "ADV"):
        return False
    if token.i == 0 or token.nbor(-1).text in (",", ";", ":"):
        return True
    is_of_phrase = head.dep_ == "pobj" and head.head.lower_ == "of"
    is_modifier = head.dep_ == "compound" or head.left_edge != token
    return head.pos_ == "NOUN" and not is_of_phrase and not is_modifier


def _may_end(doc: Doc, at: int) -> bool:
    """Before punctuation, unless that stands within a list or an aside."""
    if doc[at].text in _STOPS - {")"}:
        return False
    if at + 1 == len(doc):
        return True
    if doc[at + 1].text not in _STOPS or (doc[at + 1].text == "\u2013" and doc[at].like_num):
        return False
    so_far = [token.text for token in doc[: at + 1]]
    if so_far.count("(") > so_far.count(")"):
        return doc[at + 1].text == ")"
    if doc[at + 1].text == "(":
        closing = next((token.i for token in doc[at:] if token.text == ")"), at)
        return (
            _is_final(doc, closing)
            or doc[closing + 1].text == ","
            or doc[closing + 1].pos_ == "AUX"
        )
    if doc[at + 1].text != "," or at + 4 > len(doc):
        return True
    head = _phrase_from(doc[at + 2 + (doc[at + 2].pos_ == "CCONJ")])
    if head.dep_ == "conj":
        return any(child.dep_.startswith("nsubj") for child in head.children)
    return head.dep_ not in ("amod", "compound", "nmod") and doc[at].pos_ != "ADJ"
