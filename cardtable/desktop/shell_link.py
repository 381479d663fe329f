"""Windows .lnk files, through IShellLinkW. The simpler WScript.Shell loses letters outside the code page."""

import sys
from pathlib import Path

if sys.platform == "win32":
    import ctypes
    from contextlib import ExitStack
    from uuid import UUID

    _SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
    _I_SHELL_LINK_W = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
    _I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
    _IN_PROCESS = 1

    # Each method's place in its interface's table.
    _QUERY_INTERFACE, _RELEASE, _SAVE = 0, 2, 6
    _SET_WORKING_DIRECTORY, _SET_ARGUMENTS, _SET_ICON_LOCATION, _SET_PATH = 9, 11, 17, 20

    def write_shell_link(path: Path, program: Path, arguments: str, folder: Path, icon: Path) -> None:
        """Raises `OSError`."""
        link, file = ctypes.c_void_p(), ctypes.c_void_p()
        with ExitStack() as stack:
            ctypes.oledll.ole32.CoInitialize(None)
            stack.callback(ctypes.windll.ole32.CoUninitialize)
            create = ctypes.oledll.ole32.CoCreateInstance
            create(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK_W, ctypes.byref(link))
            stack.callback(_call, link, _RELEASE)
            _call(link, _SET_PATH, str(program))
            _call(link, _SET_ARGUMENTS, arguments)
            _call(link, _SET_WORKING_DIRECTORY, str(folder))
            _call(link, _SET_ICON_LOCATION, str(icon), 0)
            _call(link, _QUERY_INTERFACE, _I_PERSIST_FILE, ctypes.byref(file))
            stack.callback(_call, file, _RELEASE)
            _call(file, _SAVE, str(path), 1)

    def _call(interface: ctypes.c_void_p, method: int, *arguments: object) -> None:
        types = [ctypes.c_int if isinstance(each, int) else ctypes.c_void_p for each in arguments]
        ctypes.WINFUNCTYPE(ctypes.HRESULT, *types)(method, "method")(interface, *arguments)

else:

    def write_shell_link(path: Path, program: Path, arguments: str, folder: Path, icon: Path) -> None:
        raise OSError("only Windows can write a Windows shortcut")
