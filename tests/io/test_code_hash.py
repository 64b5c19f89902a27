import grimp

from sw2v.bundle import PACKAGE
from sw2v.io.code_hash import files_used, module_file


def test_the_modules_used_are_those_that_grimp_finds():
    graph = grimp.build_graph("sw2v", cache_dir=None)
    for module in graph.modules:
        if not graph.find_children(module):
            expected = {module, *graph.find_upstream_modules(module)}
            found = {file for file in files_used(module_file(module)) if file.suffix == ".py"}
            assert found == set(map(module_file, expected)), module


def test_templates_count_as_code_of_their_package_alone():
    template = PACKAGE / "report/pages/explorer.js"
    assert template in files_used(module_file("sw2v.report.explorer"))
    assert template not in files_used(module_file("sw2v.training.trainer"))
