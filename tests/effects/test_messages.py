"""Messages that the code chooses between."""

import pytest

import gdport

PARITY = "for n = 2:4\nif mod(n, 2)\n fprintf('%d is odd\\n', n)\nelse\n fprintf('%d is not odd\\n', n)\nend\nend"
PARITY_PORT = "for n in (2, 3, 4):\n if TEST:\n  print(f'{n} YES')\n else:\n  print(f'{n} NO')"


def parity(test, yes="is odd", no="is not odd"):
    return PARITY_PORT.replace("TEST", test).replace("YES", yes).replace("NO", no)


CASES = {
    "arms": (
        PARITY,
        {
            parity("n % 2"): "match",
            parity("n % 2", "- Odd", "- Even"): "match",
            parity("n % 2", "ungerade", "gerade"): "match",
            "for n in (2, 3, 4): print(n, 'is', '' if n % 2 else 'not', 'odd')": "match",
            parity("n % 3"): "diverged",
            parity("n > 5", "- Odd", "- Even"): "inconclusive",
        },
    ),
    "list": (
        "names = {'Ann', 'Bo', 'Cyd'};\nfprintf('Best: %s %d\\n', names{2}, 7)",
        {
            f"names = ['Ann', 'Bo', 'Cyd']\nprint('Winner', names[{k}], 7)": v
            for k, v in ((1, "match"), (2, "diverged"))
        },
    ),
    "flag": (
        "flag = rem(9, 3) + 5;\nif flag == 5\n disp('divisible')\nelse\n disp('prime')\nend",
        {f"print('prime' if 9 % {k} else 'divisible')": v for k, v in ((3, "match"), (2, "diverged"))},
    ),
    "default": (
        "for t = [36 39]\ns = 'normal';\nif t > 38\n s = 'fever';\nend\nfprintf('%d %s\\n', t, s)\nend",
        {
            f"for t in (36, 39): print(t, 'fever' if t > {limit} else 'normal')": verdict
            for limit, verdict in ((38, "match"), (40, "inconclusive"))
        },
    ),
    "no else": (
        "x = 0.5;\nif x < 1\n disp('Converged')\nend",
        {f"x = 0.5\nif x < {limit}:\n print('converged')": v for limit, v in ((1, "match"), (0, "inconclusive"))},
    ),
    "names in a file": (
        "f = fopen('r.txt', 'w'); fprintf(f, '%c%c,7\\n', 112:117); fclose(f);",
        {
            f"with open('r.txt', 'w') as f: f.writelines(f'{{k:c}}{{k + 1:c}},7\\n' for k in {codes})": verdict
            for codes, verdict in (((112, 114, 116), "match"), ((114, 116, 112), "inconclusive"))
        },
    ),
    "file": (
        "x = 0.5; if x > 0, w = 'PASS'; else, w = 'FAIL'; end\n"
        "f = fopen('r.txt', 'w'); fprintf(f, '%g %s', x, w); fclose(f);",
        {
            f"x = 0.5\nwith open('r.txt', 'w') as f:\n f.write(f\"{{x}} {{'PASS' if x > {limit} else 'FAIL'}}\")": v
            for limit, v in ((0, "match"), (1, "diverged"))
        },
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_port_must_choose_the_same_message(write, monkeypatch, case):
    monkeypatch.setattr("gdport.script_api.diagnose", lambda *_: None)
    script, ports = CASES[case]
    files = [write(f"port{at}.py", port) for at, port in enumerate(ports)]
    assert [result.verdict for result in gdport.run_ports(write("s.m", script), files)] == list(ports.values())
