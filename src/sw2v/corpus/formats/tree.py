"""The prose of a tree of elements, HTML's or XML's."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from lxml import etree

from sw2v.corpus.formats.blocks import Block, BlockWriter
from sw2v.corpus.marks import Mark

LINE_ATTRIBUTE = "data-sw2v-line"
"""In a tree made from another format: the source line on which the element starts."""


class Role(NamedTuple):
    """What an element is to a reader of prose."""

    is_block: bool = False
    marks: frozenset[Mark] = frozenset()
    stand_in: str | None = None
    """What is read in place of the element, if its content is no prose."""


def tree_blocks(root: Any, role_of: Callable[[Any], Role]) -> Iterator[Block]:
    """The text between the edges of block elements, with the marks of the elements around it."""
    writer = BlockWriter()
    around = [Role()]
    line, shift = 1, 0
    walk = etree.iterwalk(root, events=("start", "end", "comment", "pi"))
    for event, element in walk:
        if event == "start":
            role = role_of(element)
            around.append(Role(role.is_block, around[-1].marks | role.marks))
            if (stated := element.get(LINE_ATTRIBUTE, "")).isdecimal():
                line, shift = int(stated), int(stated) - element.sourceline
            line = max(line, (element.sourceline or 0) + shift)
            text = element.text
            if role.stand_in is not None:
                walk.skip_subtree()
                line += "".join(element.itertext()).count("\n")
                text = role.stand_in
        else:
            role = around.pop() if event == "end" else Role()
            line = max(line, (element.sourceline or 0) + shift)
            text = element.tail
        if role.is_block:
            yield from writer.finish()
        if text:
            writer.write(text, line, around[-1].marks)
            line += text.count("\n")
    yield from writer.finish()
