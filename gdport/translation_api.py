"""The Python interface for translating."""

import functools
from typing import Any

from gdport.report.printable_results import Result
from gdport.translate.result import Translation
from gdport.translate.translator import translate


@functools.wraps(translate, assigned=["__doc__"])
def translate_file(*args: Any, **options: Any) -> Translation:
    translation = translate(*args, **options)
    if translation.check is not None:
        translation.check = Result.of(translation.check)
    return translation
