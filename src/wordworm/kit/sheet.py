"""Drawing on pages, in millimetres from the top left of an area that fits either paper."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from wordworm.drawing import palette
from wordworm.drawing.plane import Point
from wordworm.kit.choices import Ink, Paper
from wordworm.languages import Language
from wordworm.languages.catalogue import catalogue_of
from wordworm.rules.messages import Message, message

WIDTH, HEIGHT = 188, 255
WHITE, BLACK, GREY = "#ffffff", "#000000", "#999999"

_FONTS = Path(__file__).parent / "fonts"
_CAPITAL_HEIGHT = 0.7


class Sheet:
    def __init__(self, paper: Paper, ink: Ink, language: Language) -> None:
        self.language = language
        self._catalogue = catalogue_of(language.code)
        self._regular, self._bold = _load_fonts(*fonts_for(language))
        self.in_colour = ink == Ink.COLOUR
        self.ink = self.strong(palette.INK)
        self._size = A4 if paper == Paper.A4 else LETTER
        self._file = BytesIO()
        self._canvas = Canvas(self._file, self._size, invariant=True, lang=language.code)
        self._canvas.setTitle(self._say(message("Word Worm: print and play")))
        self._canvas.setAuthor("Word Worm")
        self._canvas.setViewerPreference("PrintScaling", "None")

    def strong(self, colour: str) -> str:
        """A colour for lines and letters."""
        return colour if self.in_colour else BLACK

    def pale(self, colour: str) -> str:
        """A colour to fill with."""
        return colour if self.in_colour else WHITE

    @contextmanager
    def page(self, heading: Message) -> Iterator[None]:
        canvas, (width, height) = self._canvas, self._size
        title, number = self._say(heading), canvas.getPageNumber()
        canvas.bookmarkPage(str(number))
        canvas.addOutlineEntry(title, str(number))
        canvas.translate((width - WIDTH * mm) / 2, (height + HEIGHT * mm) / 2)
        canvas.scale(mm, mm)
        canvas.setLineCap(1)
        canvas.setLineJoin(1)
        yield
        self.text((WIDTH / 2, HEIGHT - 1), f"Word Worm · {title} · {number}", 2.8, bold=False)
        canvas.showPage()

    def heading(self, title: Message, advice: Message, bottom: float) -> None:
        self.text((0, 4), title, 8, left=True)
        top = 9.5
        size = largest_size(
            3.6, lambda size: top + self.paragraph_height(WIDTH, advice, size) < bottom
        )
        self.paragraph((0, top), WIDTH, advice, size)

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    @contextmanager
    def moved(self, origin: Point, scale: float = 1, degrees: float = 0) -> Iterator[None]:
        """Draw about another origin, at another size, or turned clockwise."""
        self._canvas.saveState()
        self._canvas.translate(origin[0], -origin[1])
        self._canvas.scale(scale, scale)
        self._canvas.rotate(-degrees)
        yield
        self._canvas.restoreState()

    def line(
        self, points: Sequence[Point], colour: str, width: float, dashes: Sequence[float] = ()
    ) -> None:
        self._canvas.setDash(list(dashes))
        self._trace(points, None, colour, width, closed=False)
        self._canvas.setDash([])

    def polygon(
        self, points: Sequence[Point], fill: str | None, edge: str | None = None, width: float = 0.3
    ) -> None:
        self._trace(points, fill, edge, width, closed=True)

    def circle(
        self,
        at: Point,
        radius: float,
        fill: str | None,
        edge: str | None = None,
        width: float = 0.3,
    ) -> None:
        self._pen(fill, edge, width)
        self._canvas.circle(at[0], -at[1], radius, stroke=bool(edge), fill=bool(fill))

    def box(
        self, at: Point, size: Point, radius: float, fill: str | None, edge: str | None = None
    ) -> None:
        self._pen(fill, edge, 0.3)
        x, y = at[0], -at[1] - size[1]
        self._canvas.roundRect(x, y, *size, radius, stroke=bool(edge), fill=bool(fill))

    def text(
        self,
        at: Point,
        text: str | Message,
        size: float,
        colour: str | None = None,
        *,
        bold: bool = True,
        left: bool = False,
        room: float = WIDTH,
    ) -> None:
        """One line, with its capitals centred on the point, or starting at it.

        It is set smaller if it would be wider than its room.
        """
        line = self._say(text)
        size = min(size, room / self.text_width(line, 1, bold=bold))
        self._canvas.setFont(self._bold if bold else self._regular, size)
        self._canvas.setFillColor(colour or self.ink)
        draw = self._canvas.drawString if left else self._canvas.drawCentredString
        draw(at[0], -at[1] - _CAPITAL_HEIGHT * size / 2, line)

    def text_width(self, text: str | Message, size: float, *, bold: bool = True) -> float:
        return pdfmetrics.stringWidth(self._say(text), self._bold if bold else self._regular, size)

    def paragraph(self, at: Point, width: float, text: Message, size: float) -> float:
        """Wrapped text, in which `<b>` is bold. It gives the y at which it ends."""
        paragraph = self._wrapped(width, text, size)
        paragraph.drawOn(self._canvas, at[0], -at[1] - paragraph.height)
        return at[1] + paragraph.height

    def paragraph_height(self, width: float, text: Message, size: float) -> float:
        return self._wrapped(width, text, size).height

    def _wrapped(self, width: float, text: Message, size: float) -> Paragraph:
        style = ParagraphStyle(
            "body",
            fontName=self._regular,
            fontSize=size,
            leading=1.3 * size,
            textColor=HexColor(self.ink),
        )
        paragraph = Paragraph(self._say(text).replace("&", "&amp;"), style)
        paragraph.wrap(width, HEIGHT)
        return paragraph

    def _say(self, text: str | Message) -> str:
        """The font has no narrow no-break space, and ReportLab would break a line at one."""
        said = text if isinstance(text, str) else self._catalogue.say(text)
        return said.replace("\N{NARROW NO-BREAK SPACE}", "\N{NO-BREAK SPACE}")

    def _trace(
        self,
        points: Sequence[Point],
        fill: str | None,
        edge: str | None,
        width: float,
        *,
        closed: bool,
    ) -> None:
        self._pen(fill, edge, width)
        path = self._canvas.beginPath()
        path.moveTo(points[0][0], -points[0][1])
        for x, y in points[1:]:
            path.lineTo(x, -y)
        if closed:
            path.close()
        self._canvas.drawPath(path, stroke=bool(edge), fill=bool(fill))

    def _pen(self, fill: str | None, edge: str | None, width: float) -> None:
        self._canvas.setFillColor(fill or WHITE)
        self._canvas.setStrokeColor(edge or WHITE)
        self._canvas.setLineWidth(width)


def largest_size(usual: float, fits: Callable[[float], bool]) -> float:
    """Of type that fits, as a translation may be much longer than the English."""
    size = usual
    while size > usual / 2 and not fits(size):
        size -= 0.05
    return size


def fonts_for(language: Language) -> tuple[Path, Path]:
    """The regular and the bold. A language whose letters ours lack brings its own."""
    own = language.folder / "kit-regular.ttf", language.folder / "kit-bold.ttf"
    ours = _FONTS / "fredoka-regular.ttf", _FONTS / "fredoka-bold.ttf"
    return own if all(map(Path.exists, own)) else ours


@cache
def _load_fonts(*files: Path) -> tuple[str, str]:
    regular, bold = (f"{file.parent.name}-{file.stem}" for file in files)
    for name, file in zip((regular, bold), files, strict=True):
        pdfmetrics.registerFont(TTFont(name, str(file)))
    pdfmetrics.registerFontFamily(regular, normal=regular, bold=bold)
    return regular, bold
