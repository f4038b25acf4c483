"""Makes the Windows installer from the Windows zip: python3 dev.py installer ZIP

It runs on Linux, because Debian's NSIS makes 64-bit installers and the one for Windows does not.
"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tictactoe_qt import __version__, assets
from tictactoe_qt.cli.flags import COMMAND
from tools.archive import ROOT


def make_installer(archive: Path) -> Path:
    installer = archive.resolve().with_name(f"{archive.stem}-setup.exe")
    with TemporaryDirectory() as folder:
        shutil.unpack_archive(archive, folder)
        with Image.open(assets.FOLDER / "icon.png") as icon:
            icon.save(Path(folder, "icon.ico"))
        values = {
            "VERSION": __version__,
            "BUNDLE": Path(folder, COMMAND),
            "ICON": Path(folder, "icon.ico"),
            "INSTALLER": installer,
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        script = ROOT / "packaging/windows.nsi"
        subprocess.run(
            ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script], check=True
        )
    return installer


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].endswith(".zip") or not Path(sys.argv[1]).is_file():
        sys.exit("Name the zip that `dev.py build` made on Windows.")
    print(make_installer(Path(sys.argv[1])))
