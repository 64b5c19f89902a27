from zipfile import ZipFile


def test_snakemake_s_own_report_holds_the_pages_and_their_captions(fresh):
    no_benchmarks = "--config", "language=de"
    fresh.run("report", *no_benchmarks)
    assert not fresh.due("report", *no_benchmarks)
    fresh.run("report", "--report", "run.zip", *no_benchmarks)
    with ZipFile(fresh.folder / "run.zip") as archive:
        pages = {name.rpartition("/")[2] for name in archive.namelist() if "/data/" in name}
        index = archive.read("run/report.html").decode()
    assert {"report.html", "explorer.html", "glossary.html"} <= pages
    assert "The terms that the text defines" in index and "Start with the report" in index


def test_without_new_senses_the_report_alone_extracts_no_glossary(fresh):
    assert "extract_glossary" not in fresh.due("report")
