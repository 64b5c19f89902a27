"""Small wordnets of two languages, and models of them."""

import random

import pytest

import sw2v

# WordNet 3.0's offset, then the Italian and the French lemmas.
WORDS = """\
02084071-n cane chien
02121620-n gatto|micio chat
02374451-n cavallo cheval
00015388-n animale|bestia animal
03544360-n casa maison
03221720-n porta porte
04105893-n stanza|camera chambre
02818832-n letto lit
09213565-n riva|banca rive
08420278-n banca banque
13384557-n denaro|soldi argent
09411430-n fiume fleuve|rivière
14845743-n acqua eau
10287213-n uomo homme
03720163-n carta_geografica carte
02087551-n GAP! limier
01449974-v portare porter
00625119-v leggere lire
01983264-v alzarsi se_lever
01974062-v alzare lever
00217728-a bello beau"""
SENTENCES = {
    "it": [
        "I cani e i gatti sono belle bestie, e il cavallo è un animale.",
        "L'uomo si alzò dal letto della camera e lesse alla porta di casa.",
        "Gli uomini portano il denaro alla banca, che tiene i soldi.",
        "Sulla riva del fiume il cane beve dell'acqua.",
    ],
    "fr": [
        "Les chiens et les chats sont de beaux animaux, comme les chevaux.",
        "L'homme se leva du lit de la chambre et lut à la porte de la maison.",
        "Les hommes portent l'argent à la banque.",
        "Sur la rive de la rivière le chien boit de l'eau.",
    ],
}


def rows(language):
    for offset, *columns in map(str.split, WORDS.splitlines()):
        for lemma in columns[language == "fr"].split("|"):
            yield offset, lemma.replace("_", " ")


def tab(language):
    code = {"it": "ita", "fr": "fra"}[language]
    lines = [f"# Small\t{code}\thttp://example.org\tCC0"]
    lines += [f"{offset}\t{code}:lemma\t{lemma}" for offset, lemma in rows(language)]
    if language == "it":
        lines += ["02084071-n\tita:def\t0\tanimale di casa", "02084071-n\tita:exe\t0\tun bel cane"]
    return "\n".join(lines) + "\n"


def texts(language):
    return random.Random(0).choices(SENTENCES[language], k=400)


def small_model(language, folder):
    (folder / "wordnet.tab").write_text(tab(language), encoding="utf-8")
    lexicon = str(folder / "wordnet.tab")
    model = sw2v.train(
        texts=texts(language), language=language, lexicon=lexicon, dimensions=16, threads=1
    )
    model.save(folder / "model")
    return folder / "model"


@pytest.fixture(scope="session")
def italian_folder(tmp_path_factory):
    return small_model("it", tmp_path_factory.mktemp("it"))


@pytest.fixture(scope="session")
def french_folder(tmp_path_factory):
    return small_model("fr", tmp_path_factory.mktemp("fr"))


@pytest.fixture(scope="session")
def italian(italian_folder):
    return sw2v.load(italian_folder)
