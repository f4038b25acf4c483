"""Reads a PDF with Poppler, as a printer would."""

from PySide6.QtGui import QImage

from tests.support.processes import require, run


def pages_of(pdf):
    """Each page's text, on one line."""
    text = run(require("pdftotext"), "-raw", pdf, "-", check=True, encoding="utf-8").stdout
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def pictures_of(pdf):
    run(require("pdftoppm"), "-r", "50", pdf, pdf.with_suffix(""), check=True)
    return [QImage(str(pdf.with_name(f"{pdf.stem}-{page}.ppm"))) for page in (1, 2)]


def paper_of(pdf):
    return run(require("pdfinfo"), pdf, check=True).stdout.split("pts (")[1].split(")")[0]
