#include "figure_tile.h"

#include "profile_texts.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"

#include <QPainter>

namespace luofang {
namespace {

constexpr QMargins tileMargins(12, 8, 8, 8);

} // namespace

FigureTile::FigureTile(Profile::Measure measure) : m_measure(measure)
{
    setCheckable(true);
    setAutoExclusive(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void FigureTile::showFigure(const Profile::Figure& figure)
{
    m_value = ProfileTexts::value(m_measure, figure.value);
    m_trend = figure.trend;
    setText(ProfileTexts::name(m_measure));
    setToolTip(ProfileTexts::meaning(m_measure));
    setAccessibleDescription((m_value + ' ' + ProfileTexts::change(m_measure, m_trend)).trimmed());
    update();
}

QFont FigureTile::valueFont() const
{
    return scaledFont(font(), 1.7, QFont::DemiBold);
}

QSize FigureTile::sizeHint() const
{
    const QFontMetrics small = fontMetrics();
    return QSize(small.horizontalAdvance(text()),
                 2 * small.height() + QFontMetrics(valueFont()).height())
        .grownBy(tileMargins);
}

void FigureTile::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    const QColor edge = underMouse() ? theme.muted : mixed(theme.line, theme.panel, 0.35);
    drawPanel(painter, rect(), isChecked() ? mixed(theme.panel, theme.control, 0.12) : theme.panel,
              isChecked() ? theme.control : edge, 10, hasFocus() ? 2.5 : 1);

    const QRect inside = rect().marginsRemoved(tileMargins);
    painter.setPen(isChecked() ? theme.text : theme.muted);
    painter.drawText(inside, Qt::AlignTop, text());
    painter.setPen(ProfileTexts::colorOf(m_trend));
    painter.drawText(inside, Qt::AlignBottom, ProfileTexts::change(m_measure, m_trend));
    painter.setPen(theme.text);
    painter.setFont(valueFont());
    painter.drawText(inside, Qt::AlignVCenter, m_value);
}

} // namespace luofang
