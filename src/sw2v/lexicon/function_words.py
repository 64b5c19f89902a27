"""The words of a language that get no sense, whatever a lexicon lists for their spelling."""

import importlib
from collections import Counter
from functools import cache

from sw2v.config.languages import language_code
from sw2v.lexicon import english
from sw2v.lexicon.inflection import dictionary_of
from sw2v.lexicon.lexicon import ADVERB, NOUN, Inventory
from sw2v.text.tokeniser import normalise_all

# spaCy's lists for these hold common nouns and verbs: Italian's has house, man, year and life.
_AUXILIARIES = {
    "ca": "ser haver estar",
    "de": "sein haben werden",
    "es": "ser haber estar",
    "fr": "être avoir pouvoir devoir",
    "gl": "ser haber estar",
    "it": "essere avere",
    "nl": "zijn hebben worden zullen kunnen moeten",
    "pt": "ser haver estar",
}
_LISTED = {
    "ca": """el la els les l un una uns unes a al als de d del dels en amb per pel pels sense sobre
        sota entre fins des contra cap segons durant i o ni però que què qui com quan on si perquè
        mentre doncs jo tu ell ella nosaltres vosaltres ells elles em m me et t te es s se ens nos
        us vos li lo los ls ho hi ne n meu meva meus meves teu teva seu seva seus seves nostre
        nostra nostres vostre llur aquest aquesta aquests aquestes aquell aquella aquells aquelles
        això allò qual quals tot tota tots totes cada altre altra altres mateix mateixa algun alguna
        alguns algunes no també molt més menys tan així aquí allà va van vaig vam""",
    "de": """der die das des dem den ein eine einer eines einem einen kein keine keinen an am auf
        aus bei beim bis durch für gegen hinter in im ins mit nach neben ohne seit über um unter von
        vom vor während wegen zu zum zur zwischen und oder aber denn sondern dass daß weil wenn als
        ob obwohl wie wo was wer warum ich du er sie es wir ihr mich mir dich dir ihn ihm uns euch
        ihnen sich man mein meine meinen dein deine seine seinen seinem seiner ihre ihren ihrem
        ihrer unser unsere dies diese dieser dieses diesem diesen jede jeder jedes alle allen alles
        andere anderen welche welcher nicht auch so da dann doch nur sehr mehr hier dort etwas""",
    "es": """el la los las lo un una unos unas a al ante con contra de del desde durante en entre
        hacia hasta para por según sin sobre tras y e o u ni pero sino que qué porque aunque si como
        cómo cuando cuándo donde dónde mientras pues yo tú él ella ello nosotros vosotros ellos
        ellas usted ustedes me te se nos os le les mí ti sí mi mis tu tus su sus nuestro nuestra
        nuestros nuestras este esta esto estos estas ese esa eso esos esas aquel aquella aquello
        quien quién quienes cual cuál cuales cuyo cuya todo toda todos todas cada otro otra otros
        otras mismo misma algún alguna algunos algunas algo nada no también muy más menos tan así
        aquí allí entonces""",
    "fr": """le la les l un une des du de d au aux à en dans par pour sur sous avec sans chez vers
        entre contre depuis pendant avant après devant derrière parmi selon malgré dès jusque jusqu
        et ou où mais donc or ni car que qu qui quoi dont quand comme comment pourquoi si lorsque
        lorsqu puisque puisqu parce afin je j tu il elle on nous vous ils elles me m te t se s moi
        toi soi lui leur leurs eux y ce c ç ça cet cette ces ceci cela celui celle ceux celles ci là
        mon ma mes ton ta tes son sa ses notre nos votre vos quel quelle quels quelles lequel
        laquelle lesquels lesquelles quelque quelques chaque chacun chacune aucun aucune plusieurs
        tout toute tous toutes autre autres même mêmes tel telle tels telles rien ne n pas non plus
        moins très trop aussi ainsi alors puis ici voici voilà etc mme mlle suis
        es est sommes as avions""",
    "gl": """o a os as un unha uns unhas de do da dos das dun dunha en no na nos nas nun nunha ao á
        aos ás por polo pola polos polas para con co coa cos coas sen sobre entre ata desde contra
        durante e ou nin pero mais que porque pois se como cando onde mentres eu ti el ela nós vós
        eles elas me te che lle lles vos lo la meu miña teu túa seu súa seus súas noso nosa este
        esta isto estes estas ese esa iso aquel aquela quen cal todo toda todos todas cada outro
        outra outros outras mesmo mesma algún algunha nada non tamén moi máis menos tan así aquí""",
    "it": """il lo la i gli le l gl un uno una di d a ad da in con su per tra fra del dello della
        dei degli delle dell de al allo alla ai agli alle all dal dallo dalla dai dagli dalle dall
        nel nello nella nei negli nelle nell sul sullo sulla sui sugli sulle sull col coi
        cogli colla colle coll pel pei senza senz verso contro sopra sotto dopo dentro dietro presso
        oltre durante fino sino fin e ed o od ma però pure pur anche anch né nè se che ch chè ché
        perché perchè poiché poichè benché benchè giacché giacchè finché finchè affinché mentre come
        com quando quand dove dov onde dunque quindi oppure eppure cioè io tu egli ella lui lei esso
        essa essi esse noi voi loro me te sé sè mi ti si ci vi ne li m t s c v n ce ve glielo gliela
        gliene mio mia miei mie tuo tua tuoi tue suo sua suoi sue nostro nostra nostri nostre vostro
        vostra vostri vostre questo questa questi queste quest quello quella quelli quelle quel quei
        quegli quell ciò costui costei colui colei coloro chi cui quale quali qual quanto quanta
        quanti quante ogni ognuno ciascuno qualche qualcuno qualcosa qualunque alcun alcuno alcuna
        alcuni alcune nessun nessuno nessuna nulla niente tutto tutta tutti tutte tutt altro altra
        altri altre tale tali tal codesto codesta non no sì più ecco po ove anco sebbene siccome son
        eran esser stata aver avea avean han oh ah eh ecc""",
    "nl": """de het een t n van in op aan met voor door bij uit over naar om tot te ter ten tegen
        tussen onder zonder na sinds tijdens en of maar want dus dat omdat als dan toen terwijl
        hoewel zodat ik jij je u hij zij ze wij we jullie mij me jou hem haar ons hen hun zich men
        mijn jouw uw onze die dit deze wat wie waar welk welke hoe waarom er hier daar al alle alles
        elk elke ieder iedere ander andere geen niet niets iets ook zo zeer meer wel""",
    "pt": """o a os as um uma uns umas de do da dos das em no na nos nas num numa ao à aos às por
        pelo pela pelos pelas para com sem sob sobre entre até desde contra após durante e ou nem
        mas porém que porque pois se como quando onde enquanto embora eu tu ele ela nós vós eles
        elas você vocês me te lhe lhes vos lo la mim ti si dele dela deles delas meu minha meus
        minhas teu tua seu sua seus suas nosso nossa nossos nossas este esta isto estes estas esse
        essa isso esses essas aquele aquela aquilo deste desta desse dessa neste nesta nesse nessa
        quem qual quais cujo cuja todo toda todos todas tudo cada outro outra outros outras mesmo
        mesma algum alguma alguns algumas nada não também muito mais menos tão assim aqui ali lá
        então""",
}
_ALSO_NOUNS = frozenset(
    "stato stati été pouvoir pouvoirs devoir devoirs estado estados estat estats".split()  # noqa: SIM905
)
"""Forms of auxiliaries. Their context decides."""
_COMMON = 10
"""Tags in SemCor."""
_SPACY_CODES = {"nn": "nb"}


def function_words(inventory: Inventory) -> frozenset[str]:
    """The stop words, without those of spaCy's that the lexicon knows as common nouns."""
    language = inventory.language
    stops = stop_words(language)
    if inventory.borrowed is None:
        return stops
    if language_code(language) not in _LISTED:
        stops -= _common_nouns(inventory)
    # Many texts quote English, whose `in` is no indium.
    dictionary = dictionary_of(language)
    return stops.union(word for word in english.STOP_WORDS if dictionary and word not in dictionary)


def _common_nouns(inventory: Inventory) -> set[str]:
    """The lemmas, but for short ones, that are often nouns and never adverbs."""
    parts = inventory.synset_pos[inventory.sense_synsets].tolist()
    counts: Counter[str] = Counter()
    adverbs = set()
    words = normalise_all(list(inventory.sense_spellings), language=inventory.language)
    for word, pos, count in zip(words, parts, inventory.sense_tag_counts.tolist(), strict=True):
        counts[word] += count if pos == NOUN else -count
        if pos == ADVERB:
            adverbs.add(word)
    return {word for word, n in counts.items() if n >= _COMMON and len(word) > 3} - adverbs


@cache
def stop_words(language: str) -> frozenset[str]:
    """The language's list, with the forms of its auxiliaries where the list is ours."""
    code, listed = language_code(language), plain_stop_words(language)
    if verbs := _AUXILIARIES.get(code, "").split():
        forms = (form.lower() for form, lemma in dictionary_of(code).items() if lemma in verbs)
        return listed.union(verbs, forms) - _ALSO_NOUNS
    return listed


@cache
def plain_stop_words(language: str) -> frozenset[str]:
    """Our list for the language, or else spaCy's if it has one."""
    code = language_code(language)
    code = _SPACY_CODES.get(code, code)
    if code == "en":
        return english.STOP_WORDS
    if code in _LISTED:
        return frozenset(_LISTED[code].split())
    try:
        listed = importlib.import_module(f"spacy.lang.{code}.stop_words").STOP_WORDS
    except ImportError:
        return frozenset()
    return frozenset(normalise_all(sorted(listed), language=code))


def is_content_word(word: str, stops: frozenset[str]) -> bool:
    """Whether a token, or any of several, is more than a stop word, a number or a letter."""
    if " " in word:
        return any(is_content_word(part, stops) for part in word.split())
    is_letter = len(word) == 1 and word.isascii()
    return not (is_letter or word.isdigit() or word.lower() in stops)
