"""The places in a file where a line may stand."""

from cardgen.diagnostics import Report, folded
from cardgen.files.lines.names import has_numbers, split_name
from cardgen.files.lines.phrases import parts_of
from cardgen.files.lines.reading import LineReader, as_keys, with_keys_beside, with_name_spelt_out
from cardgen.files.schema.records import Fields, Record, entries, record_in
from cardgen.files.schema.shapes import ListOf, Schema, Shape
from cardgen.files.syntax.nodes import Items, Keys, Node, Scalar, Unreadable, is_empty, is_merge_key

_NEVER_NAMES = ("name", "pool", "text", "triggers", "trigger")


class LineRecord(Record):
    """A definition, which is listed by its name, and may be a line in place of its keys."""

    def spelt_out(self, node: Node, report: Report) -> Node:
        if not isinstance(node, Scalar) or isinstance(node, Unreadable):
            return node
        return as_keys(LineReader(node, report).tree(node.text, self), node)

    def read(self, node: Node, report: Report) -> Fields:
        return super().read(self.spelt_out(node, report), report)

    def schema(self) -> Schema:
        return {"anyOf": [super().schema(), {"type": "string"}]}


class LineList(ListOf):
    """Actions or triggers: a list of them, or a mapping from each one's name to its line."""

    def __init__(self, item: Shape) -> None:
        super().__init__(item)
        record = record_in(item)
        assert record
        self.record, self._is_of_triggers = record, "wins" in record.keys

    def items(self, node: Node, report: Report) -> list[Node]:
        return [self.spelt_out(each, report) for each in self.as_written(node, report)]

    def is_by_name(self, node: Node) -> bool:
        """Whether it is a mapping that starts with an action's name, and not with a key."""
        if not isinstance(node, Keys) or not node.children or node.peek("name"):
            return False
        return not self._is_key(*node.children[:2])

    def as_written(self, node: Node, report: Report) -> list[Node]:
        """A node for each item. In a mapping by name, a key goes with the line above it."""
        if self._is_of_triggers and type(node) is Scalar and ";" in node.text:
            reader = LineReader(node, report)
            return [reader.word(each) for each in parts_of(node.text) if each]
        if not self.is_by_name(node):
            return super().items(node, report)
        assert isinstance(node, Keys)
        items: list[Node] = []
        for key, value in entries(node, report):
            if not (items and self._is_key(key, value)):
                items.append(Keys(key.source, key.line, key.column, False))
            assert isinstance(items[-1], Keys)
            items[-1].children += [key, value]
        return items

    def _is_key(self, key: Node, value: Node) -> bool:
        """An attack may well be called Blast or Push, and then it has a line after it."""
        if not isinstance(key, Scalar) or is_merge_key(key) or key.text.startswith("x-"):
            return True
        if folded(key.text) in _NEVER_NAMES:
            return True
        if key.text.islower() and folded(key.text) in self.record.strays:
            return True
        is_like_one = self.record.name_of(key.text) or (
            key.text.islower() and self.record.meant_by(key.text)
        )
        if isinstance(value, Scalar):
            return bool(is_like_one) and not has_numbers(value.text, self.record)
        return bool(is_like_one) and isinstance(value, Items)

    def spelt_out(self, item: Node, report: Report) -> Node:
        """The keys of an item that is a line. Any other item is returned as it is."""
        record = self.record
        if isinstance(item, Keys):
            if self.is_by_name(item):
                return self._named(item, report)
            return with_name_spelt_out(item, record, report)
        if not isinstance(item, Scalar) or isinstance(item, Unreadable):
            return item
        reader = LineReader(item, report)
        if self._is_of_triggers:
            return reader.trigger(item.text, record)
        if not (split := split_name(item.text, record, "pool" in record.required)):
            return item
        return as_keys(reader.named(*split, record), item)

    def _named(self, item: Keys, report: Report) -> Keys:
        (name, value), *beside = item.pairs()
        tree = {"name": name}
        if isinstance(value, Keys):
            beside = [*value.pairs(), *beside]
        elif isinstance(value, Items):
            report.reject(value, self.record.mismatch(value))
        elif not is_empty(value):
            tree |= LineReader(value, report).tree(value.text, self.record)
        return with_keys_beside(tree, item, beside, self.record, report)

    def schema(self) -> Schema:
        keyed = [{"required": [key]} for key in ("name", "pool")]
        by_name = {"type": "object", "not": {"anyOf": keyed}}
        item = {"anyOf": [self.record.schema(), {"type": "string"}, by_name]}
        return {"anyOf": [{"type": "array", "items": item}, item]}
