#include "transport_bar.h"

#include "core/match/replay_player.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>
#include <QPushButton>
#include <QSlider>

namespace luofang {
namespace {

constexpr std::array replaySpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

/// A button with a drawn symbol. The play button shows the pause symbol while it is checked.
class SymbolButton : public QPushButton {
public:
    enum class Symbol : std::uint8_t { Back, Play, Forward };

    explicit SymbolButton(Symbol symbol) : m_symbol(symbol)
    {
        setFixedWidth(38);
        setCheckable(symbol == Symbol::Play);
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.scale(m_symbol == Symbol::Back ? -1 : 1, 1);
        painter.setPen(Qt::NoPen);
        painter.setBrush(currentTheme().text);
        if (isChecked()) {
            painter.drawRects({QRectF(-5, -6, 3.5, 12), QRectF(1.5, -6, 3.5, 12)});
        } else if (m_symbol == Symbol::Play) {
            painter.drawPolygon(QPolygonF{{-4, -6.5}, {6.5, 0}, {-4, 6.5}});
        } else {
            painter.drawPolygon(QPolygonF{{-5, -5}, {3, 0}, {-5, 5}});
            painter.drawRect(QRectF(3, -5, 2, 10));
        }
    }

private:
    Symbol m_symbol;
};

} // namespace

TransportBar::TransportBar(ReplayPlayer& player, QWidget* parent)
    : QWidget(parent), m_player(player), m_play(new SymbolButton(SymbolButton::Symbol::Play)),
      m_seek(new QSlider(Qt::Horizontal)), m_time(makeLabel(TextRole::Muted)),
      m_speed(new QComboBox)
{
    auto* back = new SymbolButton(SymbolButton::Symbol::Back);
    auto* forward = new SymbolButton(SymbolButton::Symbol::Forward);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 7, 10, 7);
    for (QWidget* widget : QWidgetList{back, m_play, forward, m_seek, m_time, m_speed}) {
        widget->setFocusPolicy(Qt::NoFocus);
        row->addWidget(widget, widget == m_seek ? 1 : 0);
    }
    m_time->setWordWrap(false);
    for (const double speed : replaySpeeds)
        m_speed->addItem(QString::number(speed) + "×");
    m_speed->setCurrentText("1×");

    connect(back, &QPushButton::clicked, this, [this] { m_player.step(-1); });
    connect(forward, &QPushButton::clicked, this, [this] { m_player.step(1); });
    connect(m_play, &QPushButton::clicked, &player, &ReplayPlayer::setPlaying);
    connect(m_seek, &QSlider::valueChanged, this, [this](int millis) {
        m_player.seek(millis == m_seek->maximum() ? m_player.end() : Millis{millis});
    });
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_player.setRate(replaySpeeds[index]); });
    connect(&player, &ReplayPlayer::stepped, this, &TransportBar::showPosition);
    connect(&player, &ReplayPlayer::playingChanged, this, &TransportBar::showPlaying);

    whenTranslated(this, [=, this] {
        const auto name = [](QWidget* widget, const QString& text) {
            widget->setAccessibleName(text);
            widget->setToolTip(text);
        };
        name(back, tr("Previous piece (←)"));
        name(forward, tr("Next piece (→)"));
        name(m_play, tr("Play or pause (Space)"));
        name(m_seek, tr("Seek (Shift+←, Shift+→, Home, End)"));
        name(m_speed, tr("Speed (↑, ↓)"));
    });
}

void TransportBar::changeSpeed(int places)
{
    m_speed->setCurrentIndex(std::clamp(m_speed->currentIndex() + places, 0, m_speed->count() - 1));
}

void TransportBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawSheet(painter, rect());
}

void TransportBar::showPosition()
{
    const Time end = m_player.end();
    const QSignalBlocker quiet(m_seek);
    m_seek->setRange(0, static_cast<int>(std::max<std::int64_t>(0, toMillis(end))));
    m_seek->setSingleStep(1000);
    m_seek->setValue(static_cast<int>(toMillis(m_player.now())));
    m_time->setText(Names::time(m_player.now(), false) + " / " + Names::time(end, false));
}

void TransportBar::showPlaying()
{
    m_play->setChecked(m_player.isPlaying());
}

} // namespace luofang
