"""How a language is written, as far as its tokens and sentences depend on it."""

# ruff: noqa: RUF001 (other alphabets are meant)

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from sw2v.config.languages import language_code
from sw2v.text.characters import HYPHEN, MARK, OTHER, STOP

_ARABIC_POINTS = dict.fromkeys(map(chr, [0x640, *range(0x64B, 0x653), 0x670]), "")
_HEBREW_POINTS = dict.fromkeys(map(chr, [*range(0x591, 0x5BE), 0x5BF, 0x5C1, 0x5C2, 0x5C7]), "")
_DOTTED_AND_DOTLESS = {"I": "\u0131", "\u0130": "i"}


@dataclass(frozen=True, eq=False)
class Conventions:
    """Lists are of words between spaces. Only words of up to seven bytes count."""

    abbreviations: str = ""
    """After these, as after initials, a sentence ends only if one of the `openers` follows."""
    before_numbers: str = ""
    """Abbreviations only where a number follows."""
    openers: str = ""
    elides: bool = False
    """Whether an apostrophe always parts two words, as in `dell'acqua`."""
    dots_ordinals: bool = False
    """Whether a short number with a period is an ordinal, as in `am 3. Mai`."""
    spaces_stops: bool = False
    """Whether a space stands before `?`, `!` and a closing quotation mark."""
    parts_ideographs: bool = False
    """Whether each ideograph is a token. The lexicon's multiwords then find the words."""
    kinds: dict[str, int] = field(default_factory=dict)
    """Characters of another kind than usual."""
    spellings: dict[str, str] = field(default_factory=dict)
    """What stands for a character in a token's normal form."""
    capitals: dict[str, str] = field(default_factory=dict)
    """Those whose lower case is not the usual one."""


_ANYWHERE = "dr prof mr mrs st cf vs"
_NUMBERED = "no nr n p pp fig tab vol art ca"


def _written(
    abbreviations: str = "", numbered: str = "", openers: str = "", **more: Any
) -> Conventions:
    return Conventions(f"{_ANYWHERE} {abbreviations}", f"{_NUMBERED} {numbered}", openers, **more)


_DANISH_OR_NORWEGIAN = _written(
    "hr fr frk bl ca dvs eks evt jf mfl pga", "kl kr s kap", "det den de han hun jeg vi men"
)
_MALAY = _written("bpk sdr drs ir hj jl yth tn pn en", "hlm rp")
_BY_LANGUAGE = {
    "en": Conventions(
        "mr mrs ms messrs mme dr prof rev fr hon sen rep gov pres gen col maj capt lt sgt cmdr adm "
        "st mt ft jr sr inc ltd corp co bros dept univ ave blvd v vs cf viz al approx esp resp "
        "incl",
        "no nos fig figs eq eqs eqn sec sect ch chap tab vol vols pp art op ca ed eds ref refs "
        "jan feb mar apr jun jul aug sep sept oct nov dec",
        "a an the this that these those there it its he his she her they their we our you i in on "
        "at as for from by with after before during when while if but and however thus then many "
        "most some each both such what how since despite",
    ),
    "ar": _written(spellings=_ARABIC_POINTS | {"\u0671": "\u0627"}),
    "az": _written(elides=True, capitals=_DOTTED_AND_DOTLESS),
    "bg": _written("г гр ул св вж акад доц инж", "стр чл ал"),
    "ca": _written(
        "sr sra srs dra sta av ex mn", "pàg núm cap", "el la els les l un una però això aquest",
        elides=True, kinds={"\u00b7": MARK},
    ),
    "cs": _written("doc ing mgr judr mudr tzv tj sv např", "str č", dots_ordinals=True),
    "da": _DANISH_OR_NORWEGIAN,
    "de": _written(
        "z hr fr frl bzw ca vgl ggf sog evtl inkl bspw hl geb dipl ing", "abb abs bd kap s",
        "der die das ein eine er sie es ich wir aber und doch dann im in", dots_ordinals=True,
    ),
    "el": _written("κ κα βλ αγ δρ", "σελ αρ", kinds={";": STOP, "\u037e": STOP}),
    "es": _written(
        "sr sra srta sres dra dña ud uds vd lic ing gral sto sta av avda ej", "pág págs núm cap",
        "el la los las un una pero y en",
    ),
    "fa": _written(spellings=_ARABIC_POINTS | {"\u064a": "\u06cc", "\u0643": "\u06a9"}),
    "fi": _written("esim mm ns ks vrt", dots_ordinals=True),
    "fr": _written(
        "mm mme mmes mlle mlles mgr pr ste av apr bd ex env", "chap t éd",
        "le la les l un une il elle ils elles je nous vous on ce c cette mais et puis",
        elides=True, spaces_stops=True, kinds={"\u00ab": OTHER},
    ),
    "gl": _written("sr sra dra dna av ex", "páx núm cap", "o os as un unha pero en"),
    "he": _written(spellings=_HEBREW_POINTS, kinds={"\u05be": HYPHEN}),
    "hr": _written("g gđa npr tj tzv sv doc ing", "str br čl", dots_ordinals=True),
    "hu": _written("pl ill ún kb", dots_ordinals=True),
    "id": _MALAY,
    "is": _written("hr sr sbr skv", "bls kl"),
    "it": _written(
        "sig sigg dott avv ing arch geom rag on sen cav comm mons rev gen ten cfr es egr "
        "gent spett",
        "pag pagg cap num sez par",
        "il lo la gli le l un una ma e io egli ella lui lei non poi questo questa",
        elides=True, spellings=dict(zip("íÍúÚ", "ìÌùÙ", strict=True)),
    ),
    "ja": _written(parts_ideographs=True),
    "lt": _written("doc pvz žr šv gerb", "psl"),
    "ms": _MALAY,
    "nb": _DANISH_OR_NORWEGIAN,
    "nl": _written(
        "dhr mevr mw drs ir ing ds bijv bv zgn", "blz", "de het een hij zij ze ik wij we maar"
    ),
    "nn": _DANISH_OR_NORWEGIAN,
    "pl": _written("mgr inż doc hab ks gen im ul al św np tzw tj in", "ok s str godz"),
    "pt": _written(
        "sr sra srta srs dra profa eng exmo av ex sto sta", "pág págs núm cap",
        "o os as um uma ele ela mas",
    ),
    "ro": _written("dl dna ing str", "pag", spellings=dict(zip("şŞţŢ", "șȘțȚ", strict=True))),
    "ru": _written("г ул им св см тов", "стр рис с"),
    "sk": _written("doc ing mgr judr mudr tzv tj sv napr", "str č", dots_ordinals=True),
    "sl": _written("g ga mag doc npr tj sv oz", "str št", dots_ordinals=True),
    "sq": _written("z znj", "fq", elides=True),
    "sv": _written("hr bl ca dvs ex jfr resp", "kl kr s kap", "det den de han hon jag vi men"),
    "tr": _written(
        "doç av sn bkz örn yrd", "s sf", "bu o bir ama ve",
        elides=True, dots_ordinals=True, capitals=_DOTTED_AND_DOTLESS,
    ),
    "zh": _written(parts_ideographs=True),
}  # fmt: skip
_PLAIN = _written()


@cache
def conventions_of(language: str) -> Conventions:
    return _BY_LANGUAGE.get(language_code(language), _PLAIN)


def capitalised(word: str, language: str) -> str:
    """The word as it is written at the start of a sentence."""
    capitals = {small: capital for capital, small in conventions_of(language).capitals.items()}
    return capitals.get(word[0], word[0].upper()) + word[1:]
