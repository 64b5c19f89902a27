"""The content words of definitions, and the senses that each might have."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from sw2v.arrays import expand, run_starts
from sw2v.lexicon.lexicon import PARTS_OF_SPEECH, Lexicon
from sw2v.lexicon.matcher import Matcher, Mentions
from sw2v.text.tokeniser import Tokens

_WRONG_CASE = 0.1
_PSEUDO_COUNTS = 5


@dataclass(frozen=True, eq=False)
class GlossWords:
    """The longest content mentions in the definitions of a lexicon's first `synsets` synsets.

    Later synsets are no candidates, so the source's glosses never point into a glossary.
    """

    synsets: int
    tokens: Tokens
    """One text a synset."""
    mentions: Mentions
    owners: np.ndarray
    """The synset that each mention helps to define."""
    candidate_mentions: np.ndarray
    """Ascending. Every mention has a candidate."""
    candidate_senses: np.ndarray
    before: np.ndarray
    after: np.ndarray
    """A number for what stands on each side of a mention: a type, punctuation or the start."""
    fit: np.ndarray
    """How well each candidate's part of speech and capitals suit the place of its mention."""

    @classmethod
    def read(cls, lexicon: Lexicon, synsets: int) -> "GlossWords":
        definitions = list(islice(lexicon.own_definitions, synsets))
        tokens = lexicon.tokenise(definitions)
        mentions, owners, of_mention, senses = gloss_candidates(lexicon, tokens, synsets)

        pos = lexicon.synset_pos[lexicon.sense_synsets][senses]
        fit = np.ones(len(senses), np.float32)
        before, after = _neighbours(tokens, mentions, owners, lexicon.synset_pos[owners])
        for cues in (before, after):
            fit *= _pos_odds(cues, of_mention, pos)
        is_name = np.array([text != text.lower() for text in lexicon.sense_spellings], bool)
        is_capital = _capitals(definitions, owners, tokens.starts[mentions.starts])
        fit[is_name[senses] != is_capital[of_mention]] *= _WRONG_CASE
        return cls(synsets, tokens, mentions, owners, of_mention, senses, before, after, fit)


def gloss_candidates(
    lexicon: Lexicon, tokens: Tokens, synsets: int
) -> tuple[Mentions, np.ndarray, np.ndarray, np.ndarray]:
    """The longest mentions of the first `synsets` synsets, the text of each, and the mention and
    sense of each candidate."""
    sense_limit = lexicon.synset_starts[synsets]
    found = Matcher(lexicon, tokens.types).find(tokens.ids, tokens.joined, content_only=True)
    lowest_senses = lexicon.form_senses[lexicon.form_starts[found.forms]]
    mentions = found.select(lowest_senses < sense_limit).longest()
    texts = np.searchsorted(tokens.text_starts, mentions.starts, "right") - 1
    of_mention, positions = expand(lexicon.form_starts, mentions.forms)
    senses = lexicon.form_senses[positions]
    return mentions, texts, of_mention[senses < sense_limit], senses[senses < sense_limit]


def _capitals(texts: list[str], owners: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """Whether the character at each offset of a text is a capital."""
    text_starts = np.cumsum([0, *map(len, texts)])
    characters = np.frombuffer("".join(texts).encode("utf-32-le"), "<U1")
    return np.strings.isupper(characters[text_starts[owners] + offsets])


def _neighbours(
    tokens: Tokens, mentions: Mentions, owners: np.ndarray, owner_pos: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The types before and after each mention. Further numbers stand for punctuation and, at the
    start of a definition, for the part of speech of what it defines."""
    none = len(tokens.types)
    ids, joined = np.append(tokens.ids, none), np.append(tokens.joined, False)
    starts, ends = mentions.starts, mentions.starts + mentions.lengths
    before = np.where(joined[starts], ids[starts - 1], none)
    opens = starts == tokens.text_starts[owners]
    before[opens] = none + 1 + owner_pos[opens].astype(np.int32)
    return before, np.where(joined[ends], ids[ends], none)


def odds_by_cue(cues: np.ndarray, labels: np.ndarray, known: np.ndarray, kinds: int) -> np.ndarray:
    """How much likelier each cue (row) makes each label (column), judged from the known labels."""
    cells = cues[known].astype(np.int64) * kinds + labels[known]
    size = kinds * (int(cues.max(initial=0)) + 1)
    counts = np.bincount(cells, minlength=size).reshape(-1, kinds)
    overall = (counts.sum(axis=0) + 1) / (counts.sum() + kinds)
    smoothed = counts + _PSEUDO_COUNTS * overall
    return (smoothed / smoothed.sum(axis=1, keepdims=True) / overall).astype(np.float32)


def _pos_odds(cues: np.ndarray, of_mention: np.ndarray, pos: np.ndarray) -> np.ndarray:
    """How much likelier each mention's cue makes each candidate's part of speech.

    Learnt from the words that have only one, so it needs no tagger and suits any language.
    """
    is_first = run_starts(of_mention)
    is_sure = np.ones(len(cues), bool)
    is_sure[of_mention[run_starts(pos) & ~is_first]] = False
    return odds_by_cue(cues, pos[is_first], is_sure, len(PARTS_OF_SPEECH))[cues[of_mention], pos]
