from snakemake.cli import parse_config

from sw2v.bundle import ROOT
from sw2v.config.settings import Settings
from sw2v.workflow.launch import snakemake_arguments


def test_dotted_keys_reach_the_settings_through_snakemakes_parser():
    pairs = [
        "training.epochs=3",
        "training.window=2",
        "text.field=a: b, c",
        "definitions.seeds=[wcl, deft]",
        "corpus=a.b=c.txt",
    ]
    arguments = snakemake_arguments(["all", "--config", *pairs])
    settings = Settings.parse(parse_config(arguments[-len(pairs) :]))
    assert (settings.training.epochs, settings.training.window) == (3, 2)
    assert settings.text.field == "a: b, c"
    assert settings.definitions.seeds == ["wcl", "deft"]
    assert settings.corpus == ["a.b=c.txt"]


def test_a_packaged_config_stands_in_for_a_missing_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    arguments = ["--configfile", "config/paper.yaml"]
    assert snakemake_arguments(arguments)[-1] == str(ROOT / "config/paper.yaml")
    (tmp_path / "config").mkdir()
    (tmp_path / "config/paper.yaml").touch()
    assert snakemake_arguments(arguments)[-1] == "config/paper.yaml"
