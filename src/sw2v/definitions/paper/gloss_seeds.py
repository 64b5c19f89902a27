"""Seeds that need no labelled corpus: WordNet's glosses put into sentences, and Brown's prose.

The same glosses also fill frames that define nothing. The extractor must then learn how a
definition is built, and not that it sounds like a dictionary.
"""

import re
from collections.abc import Iterator
from random import Random

from sw2v.definitions.labelled import Example, brown_corpus, detokenise
from sw2v.definitions.pool import is_well_formed
from sw2v.lexicon.english import inflect
from sw2v.lexicon.lexicon import NOUN
from sw2v.lexicon.wordnet import read_wordnet

DEFINITIONS, DECOYS, PROSE = 3000, 1500, 4500
_BROWN_CATEGORIES = ("learned", "government", "lore", "hobbies", "news", "belles_lettres")
_GLOSS = re.compile(r"(?:an?|the) (?:[^\s;:()]+ ){3,}[^\s;:()]+(?=;|$)")

# `term` is bare, `a_term` has an article where its gloss has one, and `clause` is from Brown.
_DEFINING = {
    "{a_term} is {gloss}": 16,
    "the {term} is {gloss}": 4,
    "{term} ({acronym}) is {gloss}": 3,
    "{acronym} is {gloss}": 2,
    "{terms} are {glosses}": 4,
    "{a_term} is defined as {gloss}": 3,
    "{a_term} can be {seen} as {gloss}": 2,
    "{term} refers to {gloss}": 3,
    "the term {term} {denotes} {gloss}": 1,
    "the {term} {denotes} {gloss}": 5,
    "{a_term} consists of {gloss}": 2,
    "{gloss} is {called} {a_term}": 6,
    "{glosses} are {called} {terms}": 2,
    "we define {a_term} as {gloss}": 2,
    "we call {gloss} {a_term}": 1,
    "we refer to {gloss} as {a_term}": 1,
    "by {term} we mean {gloss}": 1,
    "{clause}, where {symbol} is {gloss}": 3,
    "{clause}, where {symbol} {denotes} {gloss}": 1,
    "{clause} {with} {a_term}, {gloss}": 3,
    "{clause} {with} {a_term}, which is {gloss}": 3,
    "{clause} {with} {a_term} ({gloss})": 1,
    "{clause} {with} {a_term}, i.e., {gloss}": 1,
    "{clause} {with} {gloss}, {called} {a_term}": 3,
    "{clause}; {a_term} is {gloss}": 2,
    "{a_term}, {gloss}, is {judged}": 2,
}
_NOT_DEFINING = {
    "{we} {used} {gloss}": 6,
    "there is {gloss}": 2,
    "{this} {was} {gloss}": 4,
    "{gloss} is {judged}": 4,
    "{glosses} are {judged}": 2,
    "{a_term} is {judged} {with} {gloss}": 4,
    "{term} ({acronym}) is {judged}": 1,
    "{clause} {with} {gloss}": 5,
    "{clause} {with} {a_term} and {gloss}": 2,
}
_SPANS = dict.fromkeys(("{term}", "{a_term}", "{terms}", "{acronym}", "{symbol}"), "term")
_SPANS |= dict.fromkeys(("{gloss}", "{glosses}"), "definition")
_FILLERS = {
    "seen": "defined|described|viewed|regarded|understood|thought of",
    "denotes": "denotes|means|represents|describes|stands for|measures|indicates",
    "called": "called|called|known as|termed|referred to as|often called|also known as",
    "with": "with|in|for|through|by|from",
    "symbol": "x|n|N|T|w|S|k|P",
    "we": "we|they|he|our method|this paper|the authors|the company|Table 2|these results",
    "used": "used|needed|will consider|found|can also use|examined|may require|showed",
    "this": "this|that|it|the result|our goal|another example|the main problem",
    "was": "is|was|is not|is also|may be|would be",
    "judged": "important|not enough|hard to find|more common|often ignored|needed|also possible|"
    "shown in Figure 3|discussed below|widely used|very useful|still rare",
    "opener": "||||||||||thus, |in general, |here, |formally, |for example, |in this case, ",
}


def gloss_seeds(seed: int) -> list[Example]:
    random = Random(seed)
    prose = _prose()
    random.shuffle(prose)
    clauses = [text[:-1] for text in prose[PROSE:] if len(text) < 90 and text.endswith(".")]
    entries = random.sample(list(_entries()), DEFINITIONS + DECOYS)
    seeds = [Example(text, False, ("",) * len(text.split())) for text in prose[:PROSE]]
    for number, (term, gloss) in enumerate(entries):
        frames = _DEFINING if number < DEFINITIONS else _NOT_DEFINING
        frame = random.choices(list(frames), list(frames.values()))[0]
        text, tags = fill_frame(frame, term, gloss, random.choice(clauses), random)
        seeds.append(Example(text, number < DEFINITIONS, tags))
    random.shuffle(seeds)
    return seeds


def _prose() -> list[str]:
    sentences = brown_corpus().sents(categories=_BROWN_CATEGORIES)
    texts = (detokenise(re.sub(r"`` | ''", '"', " ".join(words))) for words in sentences)
    return list(filter(is_well_formed, texts))


def _entries() -> Iterator[tuple[str, str]]:
    """Common nouns whose gloss is a noun phrase with an article."""
    wordnet = read_wordnet()
    terms = dict(zip(wordnet.sense_synsets.tolist(), wordnet.sense_spellings, strict=True))
    for synset, definition in enumerate(wordnet.definitions):
        term, gloss = terms[synset], _GLOSS.match(definition)
        if gloss and wordnet.synset_pos[synset] == NOUN and term.islower() and len(term) > 2:
            yield term, gloss[0]


def fill_frame(
    frame: str, term: str, gloss: str, clause: str, random: Random
) -> tuple[str, tuple[str, ...]]:
    """A sentence, and the span that each of its words is in."""
    fillers = {name: random.choice(choices.split("|")) for name, choices in _FILLERS.items()}
    article = "" if gloss.startswith("the ") else "an " if term[0] in "aeiou" else "a "
    fillers |= {
        "term": term,
        "a_term": article + term,
        "terms": _plural(term),
        "acronym": re.sub(r"\W", "", term)[:3].upper(),
        "gloss": gloss,
        "glosses": _plural(gloss.partition(" ")[2]),
        "clause": clause,
    }
    pieces = frame.split() if frame.startswith("{clause}") else ["{opener}", *frame.split()]
    words, tags = zip(
        *(
            (word, _SPANS.get(piece.strip("(),"), ""))
            for piece in pieces
            for word in piece.format_map(fillers).split()
        ),
        strict=True,
    )
    text = " ".join(words)
    return f"{text[0].upper()}{text[1:]}.", tags


def _plural(phrase: str) -> str:
    """The head is taken to be the last word before a postmodifier."""
    head = re.split(r" (?:of|that|which|who|in|for|with|to|by|from|on|\w+ed|\w+ing) ", phrase)[0]
    return next(iter(inflect(head, NOUN)), head) + phrase[len(head) :]
