"""The parser, judged by Octave's library and by Octave itself."""

import random
from itertools import pairwise
from pathlib import Path

from mlang.tree_text import octave, quoted, show

from gdport.mlang import nodes as n
from gdport.mlang import parse, read_source

BINARY = [
    "+",
    "-",
    "*",
    "/",
    "\\",
    ".*",
    "./",
    ".\\",
    "^",
    ".^",
    "<",
    "<=",
    "==",
    "~=",
    "!=",
    ">",
    "&",
    "|",
    "&&",
    "||",
]


def test_all_of_octaves_library_parses_with_exact_positions(tmp_path):
    (folder,) = octave("disp(__octave_config_info__('fcnfiledir'))", tmp_path)
    paths = sorted(Path(folder).rglob("*.m"))
    assert len(paths) > 900
    for number, path in enumerate(paths):
        source = read_source(path)
        file = parse(source)
        for node in n.walk(file) if number % 10 == 0 else []:
            assert node.line == source.count("\n", 0, node.start) + 1, path
            inside = list(n.children(node))
            assert all(node.start <= child.start < child.end <= node.end for child in inside), path
            if not isinstance(node, n.File | n.Assign | n.ClassDef):
                assert all(left.end <= right.start for left, right in pairwise(inside)), path
            if isinstance(node, n.Assign):
                assert show(parse(source[node.start : node.end]).body[0]) == show(node), path


def random_expression(rng, depth):
    def operand():
        text = rng.choice(["2", "3", "0", "1.5", ".5", "2.", "a", "b", "z", "v(2)", "v (1)", "v(end)", "s.end"])
        if depth and rng.random() < 0.3:
            gap = rng.choice([" ", ",", " , "])
            elements = gap.join(random_expression(rng, depth - 1) for _ in range(2))
            text = rng.choice(
                [f"({random_expression(rng, depth - 1)})", f"sum([{elements}])", f"numel({{{elements}}})"]
            )
        return rng.choice(["", "", "", "-", "+", "~", "!", "-~", "- "]) + text + rng.choice([""] * 6 + ["'", ".'"])

    text = operand()
    for _ in range(rng.randrange(4)):
        op, following = rng.choice([*BINARY, "+", "-", "^", ":"]), operand()
        text += rng.choice(["", " "]) + op + (" " if following[0] in "+-" else rng.choice(["", " "])) + following
    return text


def test_octave_gives_the_text_and_its_tree_the_same_value(tmp_path):
    rng = random.Random(1)
    texts = [random_expression(rng, rng.randrange(2)) for _ in range(2500)]
    pairs = [(text, show(parse(f"x = {text}").body[0].value)) for text in texts]
    rows = "\n".join(f"{quoted(text)}, {quoted(unparsed)}" for text, unparsed in pairs)
    verdicts = octave(
        f"""a = 2; b = -3; z = 1 + 2i; v = [4 5 6]; s.end = 7;
        for pair = {{{rows}}}'
          try, original = eval(['(' pair{{1}} ');']); catch, disp('invalid'); continue; end
          disp(isequaln(original, eval([pair{{2}} ';'], '{{}};')))
        end""",
        tmp_path,
    )
    assert [pair for pair, verdict in zip(pairs, verdicts, strict=True) if verdict == "0"] == []
    assert verdicts.count("1") > 0.8 * len(pairs)


def test_octave_reads_the_same_literals(tmp_path):
    texts = [
        *["0x1F", "0xFFs8", "0b101", "0b1000_0000s8", "1d3", "1.e-2", "1_000", ".5E+1", "2i", "1e999"],
        *["'it''s \\n'", r'"a\tb\\\"c""d\101\x41\'"', '"one \\\ntwo"', "'%#...'"],
    ]
    lines = octave("\n".join(f"x = double({text}); printf('%.17g ', x, imag(x)); disp('')" for text in texts), tmp_path)
    for text, line in zip(texts, lines, strict=True):
        value, numbers = parse(text).body[0].value.value, [float(word) for word in line.split()]
        if isinstance(value, str):
            assert [ord(character) for character in value] == numbers[: len(numbers) // 2]
        else:
            assert value == complex(numbers[0], numbers[-1])
