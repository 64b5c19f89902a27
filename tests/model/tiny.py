"""A real training run on the tiny lexicon: text about rivers, money and ice cream."""

import random

from sw2v.complete.build import build_model
from sw2v.complete.completion import Corpus
from sw2v.config.sections.completion import CompletionSettings
from sw2v.config.sections.connect import ConnectSettings
from sw2v.config.sections.network import NetworkSettings
from sw2v.config.sections.text import TextSettings
from sw2v.config.sections.training import TrainingSettings
from sw2v.connect.shallow import connect
from sw2v.corpus.build import build_shards
from sw2v.network.build import build_network
from sw2v.training.trainer import train

MONEY = "bank,money,loan,cash,institution,interest rate,pay,account,lent"
TOPICS = [
    "bank,river,water,fish,land,stream,boat,beside,sloping",
    MONEY,
    MONEY,
    "ice cream,ice,cream,cold,hot,sweet,milk,food,café",
    "school,teacher,lessons,person,interest,know,pupil",
]


class Run:
    """`shore`, `shoal`, `inch` and `quickly` are in the lexicon and not in the text."""

    def __init__(self, lexicon, folder, topics=TOPICS, gloss_edges="first", **training):
        rng, file = random.Random(0), folder / "corpus.txt"
        lines = (rng.choices(rng.choice(topics).split(","), k=8) for _ in range(1000))
        file.write_text("".join(f"The {' '.join(words)}.\n" for words in lines), encoding="utf-8")
        self.lexicon = lexicon
        self.network = build_network(lexicon, NetworkSettings(gloss_edges=gloss_edges))
        self.shards = list(build_shards([file], TextSettings()))
        self.links = [connect(s, lexicon, self.network, ConnectSettings()) for s in self.shards]
        settings = TrainingSettings(dimensions=16, sample=0, **training)
        self.trained = train(self.links, lexicon, settings, seed=1, threads=1)

    def model(self, completion=None, **options):
        settings = CompletionSettings(**completion or {})
        options = {"network": self.network, "name": "tiny"} | options
        return build_model(
            self.trained,
            self.lexicon,
            Corpus(self.shards, self.links),
            TextSettings(),
            settings,
            **options,
        )
