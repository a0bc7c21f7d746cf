# PyInstaller's recipe for the app. `python app/build.py` runs it.
from PyInstaller.utils.hooks import collect_all, copy_metadata

datas, binaries, imports = copy_metadata("cardgen", recursive=True), [], []  # These hold the licences.
# cardgen's own source goes in too, since `build` tells by it whether a kit is up to date.
for package in ("cardgen", "cardgen_crews", "cardgen_fonts", "cardgen_templates"):
    for whole, part in zip((datas, binaries, imports), collect_all(package)):
        whole += part

found = Analysis(
    ["start.py"],
    datas=datas,
    binaries=binaries,
    hiddenimports=imports,
    excludes=["pillow_heif", "readline", "tkinter"],  # The first two are under the GPL.
)
# It keeps its console, since with arguments it is the command.
program = EXE(PYZ(found.pure), found.scripts, name="cardgen", exclude_binaries=True, upx=False)
COLLECT(program, found.binaries, found.datas, name="cardgen", upx=False)
