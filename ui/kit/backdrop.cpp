#include "backdrop.h"

#include "clipping.h"
#include "skin.h"

#include <QPaintEvent>
#include <QPainter>

namespace luofang {

Backdrop::Backdrop(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_festivity.setSingleShot(true);
    m_festivity.setInterval(Millis{1500});
    connect(&m_festivity, &QTimer::timeout, this, [this] { sweepTo(m_scenery); });
}

void Backdrop::setLook(const Look& look)
{
    const bool isOther = look.background != m_look.background || look.skin != m_look.skin;
    m_look = look;
    if (isOther)
        forgetPicture();
}

void Backdrop::showScenery(Scenery scenery)
{
    if (scenery == m_scenery)
        return;
    m_scenery = std::move(scenery);
    forgetPicture();
}

void Backdrop::sweepTo(Scenery scenery)
{
    m_scenery = std::move(scenery);
    if (!m_festivity.isActive())
        beginSweep(m_scenery, Millis{900});
}

void Backdrop::celebrate()
{
    if (Motion::isReduced() || m_look.effectStrength == 0)
        return;
    Scenery festive = m_scenery;
    festive.isFestive = true;
    m_festivity.start();
    beginSweep(std::move(festive), Millis{520});
}

bool Backdrop::showsLandscape() const
{
    return m_look.background == Background::Landscape && currentTheme().isPainterly() &&
           Skin::current().background().isNull();
}

QSize Backdrop::pixelSize() const
{
    return (size() + QSize(1, 1)) * devicePixelRatio();
}

void Backdrop::forgetPicture()
{
    m_sweep.finish();
    m_festivity.stop();
    m_brush.reset();
    m_picture = {};
    update();
}

void Backdrop::beginSweep(Scenery scenery, Millis length)
{
    if (!showsLandscape() || m_picture.size() != pixelSize())
        return;
    m_brush.emplace(std::move(scenery), m_picture.size(), currentTheme());
    m_swept = 0;
    m_sweep.start(length);
}

/// The front leans, in steps, and only what it has passed since the last frame is painted.
void Backdrop::sweepOn()
{
    constexpr int bands = 12;
    constexpr double lean = 0.2;
    const double before = std::exchange(m_swept, m_sweep.progress());
    const double ratio = devicePixelRatio();
    for (int band = 0; band < bands; ++band) {
        const double lag = lean * band / bands;
        const auto front = [&](double progress) {
            return qRound(m_picture.width() * shareOf(progress, lag, lag + 1 - lean));
        };
        const QRect part(QPoint(front(before), m_picture.height() * band / bands),
                         QPoint(front(m_swept) - 1, m_picture.height() * (band + 1) / bands - 1));
        m_brush->paint(m_picture, part);
        if (!part.isEmpty())
            update(QRectF(QPointF(part.topLeft()) / ratio, QSizeF(part.size()) / ratio)
                       .toAlignedRect());
    }
}

/// It covers the window. Under pages of text it only shows through the paper.
QImage Backdrop::skinPicture() const
{
    const QImage& source = Skin::current().background();
    QRect part({}, pixelSize().scaled(source.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    part.moveCenter(source.rect().center());
    QImage picture(pixelSize(), QImage::Format_RGB32);
    picture.fill(currentTheme().window);
    QPainter painter(&picture);
    painter.setOpacity(m_scenery.hasWell ? 1 : 0.2);
    painter.drawImage(
        0, 0,
        source.copy(part).scaled(picture.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return picture;
}

void Backdrop::paintEvent(QPaintEvent* event)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    const bool hasSkin =
        m_look.background == Background::Landscape && !Skin::current().background().isNull();
    if (!hasSkin && !showsLandscape()) {
        const bool isKeyed = m_look.background == Background::Green && m_scenery.hasWell;
        painter.fillRect(event->rect(), isKeyed ? QColor(0x00, 0xB1, 0x40) : theme.window);
        return;
    }
    if (m_picture.size() != pixelSize()) {
        m_sweep.finish();
        m_picture =
            hasSkin ? skinPicture() : SceneryPainter(m_scenery, pixelSize(), theme).picture();
    }
    m_picture.setDevicePixelRatio(devicePixelRatio());
    drawInParts(painter, event->region(),
                [&](const QRect& /*part*/) { painter.drawImage(0, 0, m_picture); });
}

void Backdrop::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        forgetPicture();
    QWidget::changeEvent(event);
}

SceneryClaim::SceneryClaim(QWidget& widget, Scenery scenery)
    : QObject(&widget), m_widget(widget), m_scenery(std::move(scenery))
{
    widget.installEventFilter(this);
}

void SceneryClaim::show(const Scenery& scenery)
{
    m_scenery = scenery;
    if (Backdrop* behind = backdrop(); behind != nullptr && m_widget.isVisible())
        behind->showScenery(scenery);
}

void SceneryClaim::sweepTo(const Scenery& scenery)
{
    m_scenery = scenery;
    if (Backdrop* behind = backdrop(); behind != nullptr && m_widget.isVisible())
        behind->sweepTo(scenery);
}

void SceneryClaim::celebrate()
{
    if (Backdrop* behind = backdrop(); behind != nullptr && m_widget.isVisible())
        behind->celebrate();
}

Backdrop* SceneryClaim::backdrop() const
{
    for (QWidget* widget = m_widget.parentWidget(); widget != nullptr;
         widget = widget->parentWidget()) {
        if (auto* found = qobject_cast<Backdrop*>(widget))
            return found;
    }
    return nullptr;
}

bool SceneryClaim::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool isShown = event->type() == QEvent::Show;
    if ((isShown || event->type() == QEvent::Hide) && !event->spontaneous()) {
        if (Backdrop* behind = backdrop())
            behind->showScenery(isShown ? m_scenery : Scenery::quiet());
    }
    return false;
}

} // namespace luofang
