"""Lexicons that tests of every stage share."""

import pytest

from sw2v.config.sections.network import NetworkSettings
from sw2v.lexicon.compile import compile_lexicon
from sw2v.network.build import build_network

# id, lemmas, part of speech, definition, examples, hypernym, related, antonym
TINY_SYNSETS = """\
bank.n.01;bank;n;sloping land beside a river or other water;we fished from the bank;land.n.01;river.n.01|shore.n.01;
bank.n.02;bank|savings bank;n;an institution that keeps money and makes a loan;the bank gave a loan;institution.n.01;money.n.01|loan.n.01|deposit.v.01;
bank.v.01;bank;v;put money into an account;;deposit.v.01;bank.n.02;
deposit.v.01;deposit|pay in;v;give money to an institution to keep;;;money.n.01;
river.n.01;river|stream;n;water that flows across land;;water.n.01;shore.n.01|fish.n.01;
shore.n.01;shore;n;land beside water;;land.n.01;water.n.01;
land.n.01;land|ground;n;the solid part of the earth;;;;
water.n.01;water;n;the clear liquid in a river;;;fish.n.01;
fish.n.01;fish;n;an animal that lives in water;;;;
school.n.01;school;n;an institution where a teacher gives lessons;;institution.n.01;teacher.n.01;
school.n.02;school|shoal;n;a large group of fish;;;fish.n.01|water.n.01;
teacher.n.01;teacher;n;a person who gives lessons in a school;;;;
institution.n.01;institution;n;an organisation founded for a purpose;;;;
money.n.01;money|cash;n;what is used to pay for things;;;loan.n.01;
loan.n.01;loan;n;money that is lent;;;interest_rate.n.01;
interest_rate.n.01;interest rate|rate of interest;n;the price of a loan;;;money.n.01;
interest.n.01;interest;n;a wish to know more;;;teacher.n.01;
ice.n.01;ice;n;frozen water;;water.n.01;;
cream.n.01;cream;n;the fat part of milk;;;;
ice_cream.n.01;ice cream;n;a sweet cold food made of cream;;;cream.n.01|cold.a.01;
cold.a.01;cold;a;low in temperature;;;ice.n.01;hot.a.01
hot.a.01;hot;a;high in temperature;;;;cold.a.01
quickly.r.01;quickly;r;with speed;;;;
inch.n.01;inch|in;n;a unit of length;;;;
"""  # noqa: E501


@pytest.fixture(scope="session")
def tiny_lexicon_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("lexicon") / "tiny.tsv"
    header = "id;lemmas;pos;definition;examples;hypernym;related;antonym\n"
    path.write_text((header + TINY_SYNSETS).replace(";", "\t"))
    return path


@pytest.fixture(scope="session")
def tiny_lexicon(tiny_lexicon_file):
    return compile_lexicon(tiny_lexicon_file)


@pytest.fixture(scope="session")
def tiny_network(tiny_lexicon):
    """The relations above, without gloss edges."""
    return build_network(tiny_lexicon, NetworkSettings(gloss_edges="none"))


@pytest.fixture(scope="session")
def wordnet_lexicon():
    return compile_lexicon("wordnet")


@pytest.fixture(scope="session")
def wordnet_network(wordnet_lexicon):
    return build_network(wordnet_lexicon, NetworkSettings())
