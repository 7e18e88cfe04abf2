"""Runs a .m function for a Python program. One Octave makes all its calls, keeps its state and writes its files."""

import sys
from collections.abc import Sequence
from pathlib import Path

from gdport.errors import OctaveError
from gdport.octave.outranking_copies import write_outranking_copy
from gdport.octave.reference import Reference
from gdport.octave.session.callbacks import Callbacks, HandleError
from gdport.octave.session.calls import Call
from gdport.trace.values import Handle, Value

_CHANGE_FOLDER = Handle("@(folder) cd(folder)")


class FunctionServer(Callbacks):
    is_plain = True

    def __init__(self, reference: Reference) -> None:
        super().__init__(reference.sources.folders, reference.octave, reference.dialect)
        self._file, self._shown = reference.main.file, 0
        self._folder = Path.cwd()  # Python's at the last call

    def _setting(self, call: Call) -> dict[str, Value]:
        call.session.spoiled, self._shown = True, 0  # it keeps the function's state
        copies = self._named.write_copies(call.folder, write_outranking_copy)[0] if self._named else []
        return {"path": copies, "last_path": self._path, "printed": call.folder / "printed"}

    def call_and_print(self, handle: Handle, inputs: Sequence[Value], nargout: int) -> list[Value]:
        try:
            if self._folder != (folder := Path.cwd()):  # a relative path must mean what it means to the caller
                self.call(_CHANGE_FOLDER, [str(folder)], 0)
                self._folder = folder
            return self.call(handle, inputs, nargout)
        except HandleError as error:
            raise OctaveError(str(error), str(self._file)) from None
        finally:
            if self._serving and (printed := self._call.folder / "printed").exists():
                with printed.open("rb") as stream:
                    stream.seek(self._shown)
                    sys.stdout.write(stream.read().decode("utf-8", "replace"))
                    self._shown = stream.tell()
