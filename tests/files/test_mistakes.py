"""One mistake gives one message, at its line."""

from pathlib import Path

import pytest
from support import CREW, TEAM, changed, problems, write

import cardgen
from cardgen.web.workspace import Workspace

MISTAKES = [
    ("models:", "colour: “”\nmodels:", 2, "bad-colour", "not a colour"),
    ("  - name: Porter", "    name: Porter", 3, "yaml-indent", "has no dash"),
    ("  - name: Cleaners", "    name: Cleaners", 11, "repeated-key", "put '- '"),
    ("  - name: Cleaners", "  -name: Cleaners", 11, "yaml-indent", "plain dash"),
    ("- name: Mop", "• name: Mop", 9, "yaml-indent", "plain dash"),
    (
        " {physical: 3d8, mental: 2d10}",
        "\n    physical: 3d8\n    mental: 2d8",
        8,
        "unknown-key",
        "under 'defence'",
    ),
    ("{physical: 3d8, mental: 2d10}", "3d8", 7, "wrong-type", "{physical: 3d8"),
    ("{name: Brooms, pool: d6}", "Brooms: d6 Burning", 16, "bad-phrase", "d6, Burning"),
    ("mind: 6", "mind: 6\n    owned: 2", 6, "unknown-key", "collection"),
    ("mind: 6", "mind: 6\n    specials: [Rally 2d10]", 6, "wrong-type", "pool: 2d10"),
    ("mind: 6", "mind: 6\n    specials:\n      Fly\n      Heal", 7, "yaml-indent", "one name"),
    ("minions: 5", "minions: 5\n    mind: none", 12, "conflicting-keys", "cannot have"),
    ("3d10", '3d10\n        text: "Wet.\n        range: 8"', 11, "yaml-quotes", "until line 12"),
    (
        "3d10",
        "3d10\n        text: >\n          Wet.\n          cost: 10",
        13,
        "yaml-indent",
        "part of the text",
    ),
    ("3d10", "3d10\n        text: Wet.\n          Then: dry.", 12, "yaml-colon", "text: >"),
    ("3d10", "3d10\n        text: Hits the # of foes.", 11, "yaml-hash", "cut off"),
    ("Porter", "“Porter: Bold”", 3, "yaml-colon", "straight quotes"),
    ("pool: d6}\n", "pool: d6}\nx-a: [\n", 17, "yaml-brackets", "ends inside"),
    ("models:", 'emblem: "art\\new.png"\nmodels:', 2, "missing-file", "backslash"),
    ("attacks", "atacks", 8, "unknown-key", "'attacks'"),
    ("body", "bdy", 4, "unknown-key", "'body'"),
    ("physical", "fysical", 7, "unknown-key", "'physical'"),
    ("mind: 6", "mind: 6\n    Mind: 7", 6, "repeated-key", "line 5"),
    ("    mind: 6\n", "", 3, "missing-key", "mind: none"),
    ("    move: 2d8\n", "", 3, "missing-key", "'move'"),
    (", mental: 2d10", "", 7, "missing-key", "'mental'"),
    ("        pool: 3d10\n", "", 9, "missing-key", "'pool'"),
    ("name: Porter", "name:", 3, "missing-key", "'name'"),
    ("body: 8", "body: lots", 4, "bad-number", "whole number"),
    ("body: 8", "body: 8.5", 4, "bad-number", "whole number"),
    ("body: 8", "body: 0", 4, "out-of-range", "least is 1"),
    ("body: 8", "body: [8]", 4, "wrong-type", "a list"),
    ("body: 8", "body: {hits: 8, staggered_at: 9}", 4, "conflicting-keys", "Out at 8"),
    ("body: 8", "body: 8\n    leader: maybe", 5, "bad-choice", "true or false"),
    ("mind: 6", "mind: none", 5, "conflicting-keys", "mindless"),
    ("minions: 5", "minions: 5\n    body: 3", 12, "conflicting-keys", "cannot have"),
    ("minions: 5", "minions: many", 12, "bad-number", "whole number"),
    ("move: d6", "move: 3d6", 13, "team-pool", "fixed"),
    ("3d10", "3d7", 10, "no-such-die", "d4, d6, d8, d10, d12, d16 and d20"),
    ("3d10", "3d10+2", 10, "pool-bonus", "multiplier"),
    ("3d10", "0d10", 10, "bad-pool", "at least one"),
    ("3d8", "3d8x2", 7, "bad-pool", "no multiplier"),
    ("3d10", "3d10\n        range: 30cm", 11, "bad-length", "inches"),
    ("3d10", "3d10\n        range: 6\n        reach: 2", 12, "conflicting-keys", "close attacks"),
    ("3d10", "3d10\n        type: metal", 11, "bad-choice", "'mental'"),
    ("3d10", "3d10\n        inflicts: Stuned", 11, "unknown-condition", "'Stunned'"),
    (
        "mind: 6",
        "mind: 6\n    specials: {name: A, pool: 2d6, difficulty: 6}",
        6,
        "hopeless-test",
        "no roll",
    ),
    ("mind: 6", "mind: 6\n    specials: {name: A, difficulty: 6}", 6, "missing-key", "'pool'"),
    ("    mind", "\tmind", 5, "yaml-tab", "spaces"),
    ("    mind", "     mind", 5, "yaml-indent", "Line it up"),
    ("    mind", "   mind", 5, "yaml-indent", "Line it up"),
    ("mind: 6", "mind 6", 5, "yaml-colon", "a colon"),
    ("mind: 6", "mind:6", 5, "yaml-colon", "a space"),
    ("- name: Porter", "- name Porter", 3, "yaml-colon", "a colon"),
    ("Porter", "Porter: the Bold", 3, "yaml-colon", 'name: "Porter: the Bold"'),
    ("Brooms", "Brooms: wet", 16, "yaml-colon", "quotes"),
    ("physical: 3d8", "physical:3d8", 7, "yaml-colon", "a space"),
    ("pool: d6}", "pool: d6, text: Wet, cold, and heavy.}", 16, "yaml-comma", "quotes"),
    ("2d10}", "2d10", 7, "yaml-brackets", "not closed"),
    ("Porter", "Porter #7", 3, "yaml-hash", "'#7' is cut off"),
    ("Porter", "#1 Fan", 3, "yaml-hash", "cut off"),
    ("Brooms", "Broom #2", 16, "yaml-hash", "comment"),
    ("models:", "colour: #7a1f2b\nmodels:", 2, "yaml-hash", '"#7a1f2b"'),
    ("Porter", '"Porter', 3, "yaml-quotes", "never closed"),
    ("Porter", '"Big" Porter', 3, "yaml-quotes", "quotes"),
    ("Porter", "'Tis Porter", 3, "yaml-quotes", "quote"),
    ("Porter", "&Co Porters", 3, "yaml-quotes", "'&Co'"),
    ("Porter", "!Bang Porter", 3, "yaml-quotes", "'!Bang'"),
    ("Porter", '"art\\photo"', 3, "yaml-quotes", "backslash"),
    ("Porter", "*Porter", 3, "unknown-alias", "quotes"),
    ("Porter", "Por\x1b[31mter", 3, "control-character", "U+001B"),
    ("Porter", '"Por\\e[31mter"', 3, "control-character", "U+001B"),
    ("  - name: Cleaners", "---\n  - name: Cleaners", 12, "yaml-documents", "second document"),
    ("models:", "colour: crimsen\nmodels:", 2, "bad-colour", "'crimson'"),
    ("models:", "rules: suppers\nmodels:", 2, "unknown-name", "'supers'"),
    ("models:", "theme: mine.yaml\nmodels:", 2, "missing-file", "mine.yaml"),
    ("models:", "emblem: .\nmodels:", 2, "unreadable-file", "not a file"),
    ("models:", "print: {paper: a44}\nmodels:", 2, "bad-size", "letter"),
    ("models:", "print: {card_size: 300x300mm}\nmodels:", 2, "card-too-large", "does not fit"),
    ("models:", "format: 2\nnovelty: 1\nmodels:", 2, "newer-format", "Upgrade"),
    ("mind: 6", "mind: 6\n    use: Other", 1, "missing-key", "'collection'"),
    ("Porter", "Porter 門", 3, "missing-glyph", "U+9580"),
]


@pytest.mark.parametrize(("old", "new", "line", "code", "words"), MISTAKES)
def test_one_mistake_gives_one_message(old, new, line, code, words):
    (found,) = cardgen.check(write("crew.yaml", changed(CREW + TEAM, old, new)))
    assert (found.file, found.line, found.code) == ("crew.yaml", line, code)
    assert words in f"{found.message} {found.hint}"


def test_all_problems_come_at_once():
    write("torn.png", b"not a picture")
    crew = changed(changed(CREW, "Porter", "A: B"), "body: 8", "body: x")
    crew = changed(crew, "3d10", "7d10\n        inflicts: Stuned\n    portrait: torn.png")
    assert problems(crew) == [
        (3, "yaml-colon"),
        (4, "bad-number"),
        (10, "over-strength"),
        (11, "unknown-condition"),
        (12, "bad-picture"),
    ]


def test_a_mistake_in_an_anchor_is_reported_once():
    crew = (
        changed(CREW, "  - name: Porter", "  - &a\n    name: Porter")
        + "  - *a\n  - {<<: *a, name: B}\n"
    )
    assert problems(changed(crew, "3d10", "3d7")) == [(11, "no-such-die")]


def test_an_ordinary_comment_is_not_a_cut():
    assert problems(changed(CREW, "Porter", "Porter # 90 points")) == []


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "empty-file"),
        (b"# nothing\n---\n", "empty-file"),
        (b"PK\x03\x04\x00\x00\x08\x00" + bytes(range(256)), "binary-file"),
        (b"name: \x8d\x98", "bad-encoding"),
        (b"- a\n- b", "wrong-type"),
        (b"name: A\nmodels: []", "missing-key"),
        (b"name: &a [*a]", "alias-loop"),
    ],
)
def test_files_that_are_no_crew(content, code):
    assert [found for _, found in problems(content)] == [code]


def test_a_missing_file_suggests_its_neighbour():
    write("crew.yaml", CREW)
    (found,) = cardgen.check("crwe.yaml")
    assert (found.code, found.hint) == ("missing-file", "Did you mean 'crew.yaml'?")


def test_mistakes_in_named_files_point_into_them():
    write("a.yaml", "extends: b.yaml")
    write("b.yaml", "tie: one\nextends: a.yaml")
    write("look.yaml", "kind: ruleset")
    found = cardgen.check(write("crew.yaml", f"rules: a.yaml\ntheme: look.yaml\n{CREW}"))
    assert [(each.file, each.line, each.code) for each in found] == [
        ("b.yaml", 2, "extends-loop"),
        ("crew.yaml", 2, "wrong-kind"),
    ]


def test_a_ruleset_is_checked_by_itself():
    ruleset = "kind: ruleset\ntie: suplus\nlimits: {minions: [8, 4]}\nconditions: {Stunned: none}"
    assert problems(ruleset) == [(2, "bad-choice"), (3, "out-of-range"), (4, "conflicting-keys")]


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("Entagled: {levels: 2}", "unknown-condition"),
        ("Entangeld: none", "unknown-condition"),
        ("limits: {strength: 8}", "unknown-key"),
        ("Burning: Take 1 damage", "wrong-type"),
    ],
)
def test_a_slip_does_not_become_a_condition(entry, code):
    assert problems(f"kind: ruleset\nconditions:\n  {entry}") == [(3, code)]


def test_a_file_of_unstated_or_misspelt_kind():
    assert problems("tie: suplus\nluck_cards: 2") == [(1, "bad-choice")]
    assert problems("colours: {ink: navy}") == []
    assert problems("kind: rulset\ntie: one") == [(1, "bad-choice")]


def test_how_a_problem_is_shown(cli):
    write("crew.yaml", changed(CREW, "3d10", "3d7"))
    assert cli("check", "crew.yaml", code=1).stderr.splitlines()[:4] == [
        "crew.yaml:10:15: error[no-such-die]: there is no d7",
        "   10 |         pool: 3d7",
        "      |               ^",
        "      = The dice are d4, d6, d8, d10, d12, d16 and d20.",
    ]
    (found,) = cli("check", "crew.yaml", "--format", "json", code=1).json["diagnostics"]
    assert found.keys() >= {"file", "line", "column", "severity", "code", "message", "hint"}


BOMB = "x-0: &a0 [a]\n" + "".join(f"x-{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
DEEP_BY_ALIAS = "x-0: &a0 [a]\n" + "".join(f"x-{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))
TOO_LARGE = {
    "5 MB": CREW + "#" * 5 * 1024 * 1024,
    "32 levels": f"x-a: {'[' * 32}{']' * 32}\n{CREW}",
    "32 levels deep": DEEP_BY_ALIAS + CREW,
    "1,000,000 values": BOMB + CREW,
    "20,000,000 characters": f"x-a: &a {'a' * 100_000}\nx-b: [{'*a, ' * 201}]\n{CREW}",
    "5,000 that": changed(CREW, "body: 8", "body: 8\n    count: 5000") + TEAM,
    "the 100 that": changed(CREW, "3d10", "101d10"),
    "the 1,000 that": changed(CREW, "body: 8", "body: 1001"),
}


@pytest.mark.parametrize("limit", TOO_LARGE)
def test_limits(limit):
    (found,) = cardgen.check(write("crew.yaml", TOO_LARGE[limit]))
    assert found.code == "too-large"
    assert limit in found.message


def test_just_within_the_limits():
    write("big.yaml", "limits: {strength: 100, hits: 1000, usual_hits: 2000}")
    crew = changed(changed(CREW, "3d10", "100d10"), "body: 8", "body: 1000")
    assert problems(f"rules: big.yaml\nx-a: {'[' * 31}{']' * 31}\n{crew}") == []


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("extends: other.yaml", CREW),
        ("extends: other.yaml", f"kind: crew\n{CREW}"),
        (f"rules: other.yaml\n{CREW}", "colours: {ink: navy}\nsizes: {text: 10}"),
        (f"theme: other.yaml\n{CREW}", "tie: none"),
        (f"collection: other.yaml\n{CREW}", "kind: ruleset"),
    ],
)
def test_naming_a_sound_file_of_another_kind_is_one_error_where_it_is_named(line, named):
    write("other.yaml", named)
    (found,) = cardgen.check(write("game.yaml", f"format: 1\n{line}"))
    assert (found.file, found.line, found.code) == ("game.yaml", 2, "wrong-kind")


@pytest.mark.parametrize(
    ("name", "encoding", "read"),
    [
        ("Ночная смена", "cp1251", "Ночная смена"),
        ("Černý Děd", "cp1250", "Èerný Dìd"),
        ("Père ¿qué? £5", "cp1252", "Père ¿qué? £5"),
        ("Café “Müller”", "cp1252", "Café “Müller”"),
    ],
)
def test_a_windows_encoding_is_called_a_guess(cli, name, encoding, read):
    crew = cardgen.load_crew(write("crew.yaml", changed(CREW, "Porter", name).encode(encoding)))
    assert crew.models[0].name == read
    found = [(each.line, each.code, each.severity) for each in crew.diagnostics]
    assert found == [(3, "guessed-encoding", "note")]
    in_builder = Workspace(Path()).read("crew.yaml", changed(CREW, "Porter", read))
    assert [each.code for each in in_builder.usable_crew().diagnostics] == ["guessed-encoding"]
    cli("build", "crew.yaml", "--strict", "--only", "stats")
