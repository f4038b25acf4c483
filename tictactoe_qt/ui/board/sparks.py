"""A burst of sparks for a win."""

from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient, QRegion
from PySide6.QtWidgets import QWidget

from tictactoe_qt.play.events import Celebration
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.style.motion import may_animate
from tictactoe_qt.ui.style.neon import Neon
from tictactoe_qt.ui.style.properties import set_style_property
from tictactoe_qt.ui.style.shapes import cached_picture

SPARKS = {Celebration.WIN: 27, Celebration.FEAT: 48}
MILLISECONDS = {Celebration.WIN: 1100, Celebration.FEAT: 1700}
STILL = 0.3  # the moment that reduced motion shows
GRAVITY = 0.12


class Spark(NamedTuple):
    """Its lengths are shares of the board's side, and its times shares of the burst."""

    origin: QWidget
    flight: QPointF
    start: float
    life: float
    size: float


class Sparks(Neon, QWidget):
    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._sparks: list[Spark] = []
        self._lit: list[tuple[QRectF, float]] = []
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(self._show_moment)
        self._clock.finished.connect(self.clear)
        self.hide()

    def burst(self, origins: list[QWidget], mark: Mark, celebration: Celebration) -> None:
        random, spread = Random(len(origins)), 0.35 if celebration is Celebration.FEAT else 0.1
        self._sparks = []
        for number in range(SPARKS[celebration]):
            angle, reach = random.uniform(0, tau), random.uniform(0.14, 0.3 + 0.06 * celebration)
            start = random.uniform(0, spread)
            life, size = random.uniform(0.7, 1) * (1 - spread), random.uniform(0.035, 0.07)
            flight = QPointF(cos(angle), sin(angle)) * reach
            self._sparks.append(Spark(origins[number % len(origins)], flight, start, life, size))
        set_style_property(self, "mark", mark)
        self.show()
        if may_animate(self):
            self._clock.setDuration(MILLISECONDS[celebration])
            self._clock.start()
        else:
            self._show_moment(STILL)

    def clear(self) -> None:
        self._clock.stop()
        self._lit = []
        self.hide()

    def _show_moment(self, moment: float) -> None:
        before, side = self._lit, self.width()
        self._lit = []
        for spark in self._sparks:
            age = (moment - spark.start) / spark.life
            if 0 < age < 1:
                way = spark.flight * (1 - (1 - age) ** 3) + QPointF(0, GRAVITY * age**2)
                place = QRectF(0, 0, spark.size * side, spark.size * side)
                place.moveCenter(QRectF(spark.origin.geometry()).center() + way * side)
                self._lit.append((place, min(1, 2.5 * (1 - age))))
        changed = QRegion()
        for place, _ in (*before, *self._lit):
            changed += place.toAlignedRect()
        self.update(changed)

    def paintEvent(self, event: QPaintEvent) -> None:
        star = cached_picture(self, f"spark {self.tube.rgba()}", QSize(40, 40), self._paint_star)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for place, brightness in self._lit:
                painter.setOpacity(brightness)
                painter.drawPixmap(place, star, star.rect())

    def _paint_star(self, painter: QPainter) -> None:
        centre, unlit = QPointF(20, 20), QColor(self.glow)
        unlit.setAlpha(0)
        halo = QRadialGradient(centre, 20)
        halo.setStops([(0, self.glow), (1, unlit)])
        painter.fillRect(0, 0, 40, 40, halo)
        for colour, reach in ((self.tube, 18), (self.core, 9)):
            lengths = (reach, reach * 0.28) * 4
            tips = (
                QPointF(cos(tau * n / 8), sin(tau * n / 8)) * it for n, it in enumerate(lengths)
            )
            painter.setBrush(colour)
            painter.drawPolygon([centre + tip for tip in tips])
