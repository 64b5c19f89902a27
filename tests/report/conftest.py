"""A small real run, whose text and file names try to break out of the pages."""

import json
import random
import shutil

import pytest

from sw2v.complete.build import build_model
from sw2v.complete.completion import Corpus
from sw2v.config.settings import Settings
from sw2v.connect.shallow import connect
from sw2v.corpus.build import build_shards
from sw2v.evaluate.metrics import Metric
from sw2v.glossary.entries import Entry
from sw2v.network.build import build_network
from sw2v.new_senses.add import add_senses
from sw2v.report.explorer import write_explorer
from sw2v.report.glossary import Glossaries, write_glossary_page
from sw2v.report.report import Run, write_report
from sw2v.report.table import Cell, Table
from sw2v.training.trainer import train
from sw2v.usage import gaps
from sw2v.usage.tagged_corpus import TaggedCorpus

MARKUP = "</script><img src=x onerror=alert(1)> {{ 7 * 7 }} &amp;"
TOPICS = [
    "bank river shore water fish land stream shoal ice",
    "bank money loan deposit cash institution teacher school microloan",
]


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def run(tmp_path_factory, tiny_lexicon, tiny_lexicon_file):
    folder, rng = tmp_path_factory.mktemp("run"), random.Random(0)

    def sentence(topic):
        return f"The {' and '.join(rng.choices(TOPICS[topic].split(), k=8))}."

    file, news = folder / "<b>notes.txt", folder / "news.jsonl"
    text = "".join(f"{sentence(number % 2)}\n" for number in range(300))
    file.write_text(f"{text}\N{GRINNING FACE} Cream {MARKUP} is rich.\n", encoding="utf-8")
    # Rivers come before 1980, and money after.
    records = (
        {
            "text": f"Café. {sentence(year >= 1980)}",
            "year": year,
            "by": ("Ann", MARKUP)[year % 3 > 0],
        }
        for year in 10 * list(range(1960, 2000))
    )
    news.write_text("".join(f"{json.dumps(record)}\n" for record in records))
    glossaries = Glossaries(
        extracted=[
            Entry("microloan", "a small loan of money", 0.9, str(file), 7, f"So {MARKUP}"),
            Entry("<i>Café</i>", MARKUP, 0.35, "paper.pdf", 2),
            Entry("deep-vein thrombosis", "a clot in the leg", 0.3, variants=("DVT",)),
        ],
        own=[Entry("cash float", "money kept for giving change")],
    )
    settings = Settings.parse(
        {
            "name": "tiny",
            "lexicon": str(tiny_lexicon_file),
            "training": {"dimensions": 16, "epochs": 5, "sample": 0, "min_count": 1},
        }
    )
    shards = [shard for path in (file, news) for shard in build_shards([path], settings.text)]
    grounds = [Entry("ground", f"a {word} for sale") for word in TOPICS[1].split()]
    lexicon = add_senses(tiny_lexicon, glossaries.extracted, [*glossaries.own, *grounds])
    network = build_network(lexicon, settings.network)
    links = [connect(shard, lexicon, network, settings.connect) for shard in shards]
    trained = train(links, lexicon, settings.training, seed=1, threads=1)
    model = build_model(
        trained, lexicon, Corpus(shards, links), settings.text, settings.completion, name="tiny"
    )
    model.save(folder / "model")
    for number, shard in enumerate(shards):
        shard.save(folder / f"work/shards/default/0/{number:04}")
    _write_records(folder)
    scores = [Cell("0.700", 0.7, 0.6, 0.8, 1, 0.72), Cell("0.500", 0.5, 0.4, 0.6, 0.9996)]
    rows = [[Cell(MARKUP), *6 * scores], [Cell("other"), *6 * scores[::-1]]]
    return Run(
        TaggedCorpus.open(folder),
        links,
        settings,
        other_models={"paper-both-both": model},
        metrics=[
            Metric("default", "similarity", "simlex", "spearman", 0.512, 0.98, 0.46, 0.55),
            Metric("default", "wsd", "semcor", "f1", 0.714, 1, 0.708, 0.721),
            Metric("first-sense", "wsd", "semcor", "f1", 0.747, 1, 0.741, 0.753),
            Metric("default.words", "similarity", "simlex", "spearman", -0.03, 0.98, -0.1, 0.04),
        ],
        study=[Table("Table 1", "Wider than a phone.", ["System", *"ABCDEFGHIJKL"], rows)],
        glossaries=glossaries,
        terms=folder / "terms.tsv",
        gaps=folder / "gaps.tsv",
        bootstrap=folder / "bootstrap",
        corpus_files=[str(file)],
    )


def _write_records(folder):
    files = {
        "timings/tokenise/default/0.tsv": "s;max_rss;cpu_time\n2.5;300;2\n",
        "timings/tokenise/default/1.tsv": "s;max_rss;cpu_time\n1.25;410;1\n",
        "timings/metrics.tsv": "s;max_rss;cpu_time\n0.1;NA;NA\n",
        "terms.tsv": "term;count\n" + 40 * "interest rate;9\n",
        "gaps.tsv": f"{';'.join(gaps.COLUMNS)}\n"
        + 20
        * "institution;90;0.8;;institution.n.01;a body;loan, cash;<i>Institutions</i>;a.txt;3;\n"
        + "water;900;0.2;;water.n.01;a liquid;ice;Water;a.txt;4;\n",
        "logs/score.log": "2025-01-01 10:00:00,000 WARNING Left out <wic>.\n",
        "bootstrap/curves.tsv": "iteration;dataset;switch;f1;weighted_f1;baseline_f1\n"
        "0;w00;no;0.4;0.6;0.53\n1;w00;no;0.45;0.62;0.53\n1;w00;yes;0.5;0.61;0.53\n",
        "bootstrap/information_gain.tsv": "feature;before;after\nword=$x^$<b>;0.2;0.1\n",
        "bootstrap/picked.tsv": "iteration;label;sentence\n1;def;A <b>lexeme</b> is a unit.\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text.replace(";", "\t"))


@pytest.fixture(scope="session")
def pages(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    write_report(folder / "report.html", run)
    write_explorer(folder / "explorer.html", run.corpus, run.glossaries, run.gaps)
    write_glossary_page(folder / "glossary.html", "tiny", run.glossaries)
    return folder


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Opens a file. The test fails if the page logs or throws an error, or asks for anything."""
    page, faults = browser.new_page(offline=True), []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: faults.append(message.text))
    page.on("dialog", lambda dialog: faults.append(dialog.dismiss()))
    page.on("request", lambda request: request.is_navigation_request() or faults.append(request))

    def open_file(path, fragment="", width=1200):
        page.set_viewport_size({"width": width, "height": 844})
        page.goto(path.as_uri() + fragment)
        return page

    yield open_file
    page.close()
    assert not faults
