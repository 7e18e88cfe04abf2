"""One call of a graphics function, with its arguments sorted, and the pieces from which its translation is made."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from gdport.translate.builtins.plots import styles
from gdport.translate.ir import expressions as x
from gdport.translate.ir.building import Part, constant, expression, marked, op
from gdport.translate.ir.expressions import Expr
from gdport.translate.ir.kinds import SCALAR, Kind


def handle(sort: str) -> Kind:
    """Return the kind of a Matplotlib object, such as "axes" or "line". Of "lines" there is a list."""
    return Kind("graphics", SCALAR, origin=sort)


LOST = handle("lost")  # styling with no counterpart, which nothing but other styling may use
AXES = x.Var("@ax", kind=handle("axes"))  # the current axes, which `passes/axes.py` assigns
SHADED = x.Var("@shaded", kind=handle("image"))  # their last plot that has a colour map

# The roles of the primitives, for that pass.
FIGURE = "figure"  # it makes another figure current, or other axes that are not at hand
PANEL = "panel"  # it returns the new current axes
TWIN = "twin"  # and these share their place with the last
HOLD, RELEASE = "hold", "release"
DRAW, DRAW_3D = "draw", "draw 3-D"  # it erases the axes unless `hold` is on
ADD, ADD_3D = "add", "add 3-D"  # it never does
PLOTS = (DRAW, DRAW_3D, ADD, ADD_3D)
DECORATE, DECORATE_3D = "decorate", "decorate 3-D"  # the second is left out of flat axes
LEGEND, PAUSE, COLOUR_MAP = "legend", "pause", "colour map by name"

Plotted = list[Expr] | None  # the calls to make, or None for styling that is left out
Handler = Callable[["Request"], Plotted]


@dataclass
class Request:
    name: str
    args: list[Expr]  # without the axes, if they came first
    axes: Expr = AXES
    neighbours: Collection[str] = ()  # the builtins that the calling function uses, and hints of how
    dropped: list[str] = field(default_factory=list)  # the properties that were left out

    @property
    def words(self) -> list[str]:
        """Return each argument in lower case if it is text that is spelled out, and else ""."""
        return [word_of(arg) for arg in self.args]

    def split(self, first: int = 1) -> tuple[list[Expr], dict[str, Expr]]:
        """Return the arguments before the first property's name, which is not among the `first`, and the properties."""
        words = self.words
        at = next((at for at in range(first, len(words) - 1) if styles.is_property(words[at])), len(words))
        return self.args[:at], dict(zip(words[at::2], self.args[at + 1 :: 2], strict=False))

    @property
    def data(self) -> list[Expr]:
        return [arg for arg in self.split()[0] if arg.kind.type not in ("text", "cell")]

    @property
    def properties(self) -> dict[str, Expr]:
        return self.split()[1]

    @property
    def specified(self) -> dict[str, Expr]:
        """Return the parts of the call's line specification, if it has one."""
        texts = (arg for arg in self.split()[0] if arg.kind.type == "text")
        return {name: part for text in texts for name, part in styles.parts_of(text).items()}

    def colour(self, keyword: str = "color") -> dict[str, Expr]:
        return {keyword: self.specified["color"]} if "color" in self.specified else {}

    def keywords(self, known: Mapping[str, str], given: Mapping[str, Expr] | None = None) -> dict[str, Expr]:
        """Return Matplotlib's keywords for the properties that are `known`, and note the others as dropped."""
        found = {}
        for name, value in (self.properties if given is None else given).items():
            if name in known and (setting := styles.setting(name, value)):
                found[known[name]] = setting
            elif name not in ("interpreter", *self.dropped):
                self.dropped.append(name)
        return found

    def method(self, name: str, role: str, sort: str, /, *args: Part, **keywords: Part) -> Expr:
        """Return a call of a method of the axes, which gives an object of this sort."""
        return method(self.axes, name, role, sort, *args, **keywords)


def _plain(arg: Part) -> Part:
    """Return an argument as a person would write it for Matplotlib, which takes lists and integers too."""
    if isinstance(arg, x.Literal) and arg.kind.ndim == 1 and not arg.shape_of:
        return x.List(tuple(expression(_plain(each)) for each in arg.items), kind=arg.kind)
    return (
        constant(arg.value)
        if isinstance(arg, x.Const) and isinstance(arg.value, float) and arg.kind.whole and abs(arg.value) < 1e4
        else arg
    )


def called(function: str, role: str, sort: str, /, *args: Part, **keywords: Part) -> x.Primitive:
    template = f"{function}({', '.join(['*args', *(f'{key}={key}' for key in keywords)])})"
    return marked(op(template, handle(sort), args=list(args), **keywords), role=role)


def method(owner: Expr, name: str, role: str, sort: str, /, *args: Part, **keywords: Part) -> Expr:
    call = called(f"ax.{name}", role, sort, *map(_plain, args), **keywords)
    return replace(call, names=("ax", *call.names), operands=(owner, *call.operands))


def callee(value: object) -> str:
    """Return the function or the method that an expression calls, as in "plt.figure" or "ax.text"."""
    return value.template.partition("(")[0] if isinstance(value, x.Primitive) else ""


def remade(call: x.Primitive, function: str = "", **keywords: Part) -> x.Primitive:
    """Return a call that `called` or `method` made, with another function or with further keywords."""
    operands = dict(zip(call.names, call.operands, strict=True)) | {k: expression(v) for k, v in keywords.items()}
    given = list(operands)[callee(call).startswith("ax.") :]  # without a method's owner
    spelled = ("*args" if name == "args" else f"{name}={name}" for name in given)
    template = f"{function or callee(call)}({', '.join(spelled)})"
    return replace(call, template=template, names=tuple(operands), operands=tuple(operands.values()))


def word_of(arg: Expr) -> str:
    return arg.kind.value.lower() if isinstance(arg.kind.value, str) else ""


def sort_of(value: Expr) -> str:
    """Return what sort of Matplotlib object a value is, or "" if it is none."""
    return str(value.kind.origin) if value.kind.type == "graphics" else ""


def is_usable(*values: Expr) -> bool:
    """Return whether these values were translated, and rest on no styling that was left out."""
    return not any(isinstance(each, x.Gap) or each.kind == LOST for value in values for each in x.walk(value))


def by_name(table: Sequence[tuple[str, Handler]]) -> dict[str, Handler]:
    return {name: handler for names, handler in table for name in names.split()}
