from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    odd_kernel = all(isinstance(extent, int) and extent % 2 for extent in site.shape(1).dims or [None])
    if "same" in site.options and not odd_kernel:
        return (
            f'for an even kernel, "same" starts one element later than in NumPy: write compat.{site.name}(a, b, "same")'
        )
    return None


def repairs(code: Code) -> Iterator[Edit]:
    for names, compat_name in (
        ("convolve|correlate|fftconvolve", "conv"),
        ("convolve2d|correlate2d|convolve", "conv2"),
    ):
        templates = (f'compat.{compat_name}(A, B, "{shape}")' for shape in ("same", "full", "valid"))
        yield from code.rewrite(f"{names}(A, B, ...)", *templates)
    if code.callee == "correlate":
        yield code.given("mode", '"full"', 2)


DIFFERENCE = Difference(
    id="conv",
    cause="library-default",
    title='`conv` "same" starts later',
    functions=("conv", "conv2"),
    matlab="y = conv([1 2 3], [1 1], 'same');",
    recorded="[3 5 3]",
    naive='y = np.convolve([1, 2, 3], [1, 1], "same")',
    right='y = compat.conv([1, 2, 3], [1, 1], "same")',
    why=(
        "A kernel of even length has no centre, and the two libraries choose opposite sides. NumPy also swaps the "
        "arguments when the second is longer. Full convolutions agree."
    ),
    hazard=hazard,
    repairs=repairs,
)
