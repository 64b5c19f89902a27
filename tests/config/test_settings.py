from pathlib import Path

import jsonschema
import pytest
import yaml

from sw2v.bundle import ROOT
from sw2v.config.files import as_written
from sw2v.config.schema import generated_files
from sw2v.config.settings import Settings
from sw2v.errors import ConfigError, InputError


@pytest.mark.parametrize(
    "config",
    [
        {"training": {"epochs": 3}},
        {"training.epochs": 3},
        {"training": {"epochs": "3"}},  # as --config gives nested values
        {"training": {"epochs": 3}, "connect": None},  # a section with its lines commented out
    ],
)
def test_a_nested_value_changes_only_itself(config):
    expected = Settings().model_dump()
    expected["training"]["epochs"] = 3
    assert Settings.parse(config).model_dump() == expected


def test_values_as_yaml_and_the_command_line_give_them(monkeypatch):
    monkeypatch.setenv("TEXTS", "data")
    config = yaml.safe_load("{name: 2024, new_senses: 'false', training: {sample: 1e-5}}")
    settings = Settings.parse(config | {"corpus": "$TEXTS/a", "glossary": "null"})
    assert (settings.name, settings.new_senses, settings.training.sample) == ("2024", False, 1e-5)
    assert (settings.corpus, settings.glossary) == (["data/a"], None)
    assert Settings.parse({"training.architecture": "SkipGram"}).training.architecture == "skipgram"
    assert Settings.parse({"corpus": [Path("a"), 1999]}).corpus == ["a", "1999"]


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"corpsu": "x"}, "Did you mean 'corpus'"),
        ({"Corpus": "x"}, "Did you mean 'corpus'"),
        ({"new-senses": False}, "Did you mean 'new_senses'"),
        ({"training": {"epoch": 3}}, "'training.epoch'. Did you mean 'training.epochs'"),
        ({"epochs": 3}, "Did you mean 'training.epochs'"),
        ({"training": {"delta": 3}}, "Did you mean 'connect.delta'"),
        ({"connect": {"xyzzy": 3}}, "The choices are connect.delta, connect.unit"),
        ({"training": 3}, "it is a section"),
        ({"training.dimensions": 10**6}, "'training.dimensions' cannot be 1000000.*4096"),
        ({"training.loss": "softmax"}, "'hierarchical' or 'negative'"),
        ({"language": False}, "unless they are quoted"),
        ({"name": "../elsewhere"}, "names a folder"),
        ({"corpus": []}, "at least 1 item"),
        ({"corpus": None}, "at least 1 item"),
    ],
)
def test_a_bad_setting_is_named_with_its_fix(config, message):
    with pytest.raises(ConfigError, match=message):
        Settings.parse(config)


@pytest.mark.parametrize(
    "text",
    [
        "training: {epochs: 1}\nseed: 1\ntraining: {window: 2}",
        "training: {epochs: 1,\n  window: 2,\n  epochs: 2}",
        '{"seed": 1,\n "name": "a",\n "seed": 2}',
    ],
)
def test_a_key_set_twice_is_refused(text, tmp_path):
    (tmp_path / "config").write_text(text)
    with pytest.raises(InputError, match=r"line 3: .* also set on line 1"):
        as_written({}, [tmp_path / "config"], [])


def test_the_schema_and_reference_are_current():
    for path, text in generated_files().items():
        assert path.read_text(encoding="utf-8") == text, "run `make schema`"


@pytest.mark.parametrize("name", ["config.yaml", "paper.yaml", "small-study.yaml"])
def test_the_schema_takes_the_shipped_configs_and_no_typo(name):
    schema = yaml.safe_load((ROOT / "workflow/schemas/config.schema.yaml").read_bytes())
    config = yaml.safe_load((ROOT / "config" / name).read_bytes())
    jsonschema.validate(config, schema)
    jsonschema.validate(Settings.parse(config).model_dump(), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(config | {"training": {"epoch": 1}}, schema)
