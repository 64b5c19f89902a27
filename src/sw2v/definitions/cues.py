"""Classes of lemmas that play the same part in a definition, so that what the seeds show of one
carries over to the rest."""

_VERBS = {
    "name": "call term name dub know label abbreviate nickname coin",
    "define": "define denote refer mean stand signify designate",
    "describe": """describe represent indicate specify measure express characterize characterise
        quantify encode capture reflect correspond state model""",
    "compose": "consist comprise compose contain include involve constitute encompass entail",
    "regard": """consider regard view interpret understand formulate formalize treat classify
        conceive""",
    "enable": "allow enable serve aim provide help permit",
    "occur": "occur happen arise",
    "present": "present propose introduce develop discuss report investigate explore examine",
    "say": "say tell ask add announce reply cry",
    "find": "show find suggest demonstrate observe note reveal conclude see",
}
_NOUNS = {
    "kind": """type kind form sort class category variety branch field family subset instance
        member part unit piece component element""",
    "group": "set group collection list sequence series pair tuple combination body string",
    "method": """method technique approach algorithm procedure process system model framework tool
        mechanism strategy device formalism theory program language structure representation""",
    "amount": """number amount ratio measure rate proportion percentage degree probability value
        quantity sum total difference distance frequency function score length size weight
        average fraction count""",
    "notion": """ability tendency act state condition property practice study task phenomenon
        situation belief idea principle relation relationship capacity quality""",
    "term": "term definition concept notion name meaning",
    "paper": "paper section figure table chapter article work result experiment example",
}
_ADJECTIVES = {
    "judgement": """important good bad difficult easy hard useful possible necessary clear
        interesting crucial essential critical key major main significant challenging popular
        common likely great""",
}

CUES = {
    (tag, lemma): f"{tag}:{name}"
    for tag, classes in (("V", _VERBS), ("N", _NOUNS), ("J", _ADJECTIVES))
    for name, lemmas in classes.items()
    for lemma in lemmas.split()
}
"""The class of each lemma, by the first letter of its tag."""
