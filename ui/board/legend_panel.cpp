#include "legend_panel.h"

#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"

#include <QPainter>

#include <cmath>

namespace luofang {
namespace {

// In text sizes.
constexpr double capHeight = 1.55;
constexpr double capGap = 0.25;
constexpr double actionGap = 0.55;

double capWidth(const QString& key, double size)
{
    const double text = QFontMetricsF(pixelFont(size * 0.9)).horizontalAdvance(key);
    return std::round(std::max(size * capHeight, text + size * 0.75));
}

struct ColumnWidths {
    double keys = 0;
    double actions = 0;

    [[nodiscard]] double total() const { return keys + actions; }
};

ColumnWidths measure(const QList<LegendPanel::Entry>& entries, double size)
{
    ColumnWidths widths;
    for (const LegendPanel::Entry& entry : entries) {
        double keys = 0;
        for (const QString& key : entry.keys)
            keys += capWidth(key, size) + size * capGap;
        widths.keys = std::max(widths.keys, keys + size * (actionGap - capGap));
        widths.actions = std::max(widths.actions,
                                  QFontMetricsF(pixelFont(size)).horizontalAdvance(entry.action));
    }
    return widths;
}

void paintEntry(QPainter& painter, const LegendPanel::Entry& entry, QPointF actionAt, double size)
{
    const Theme& theme = currentTheme();
    const double height = std::round(size * capHeight);
    const double top = std::round(actionAt.y() - height / 2);
    double right = std::round(actionAt.x() - size * actionGap);
    painter.setFont(pixelFont(size * 0.9));
    for (auto key = entry.keys.rbegin(); key != entry.keys.rend(); ++key) {
        const double width = capWidth(*key, size);
        const QRectF cap(right - width, top, width, height);
        drawPanel(painter, cap, entry.lit ? theme.accent : theme.panel,
                  entry.lit ? theme.accent : theme.line, size * 0.3);
        painter.setPen(entry.lit ? theme.onAccent : theme.text);
        painter.drawText(cap, Qt::AlignCenter | Qt::TextDontClip, *key);
        right -= width + std::round(size * capGap);
    }
    painter.setFont(pixelFont(size));
    painter.setPen(entry.lit ? theme.text : theme.muted);
    painter.drawText(QRectF(actionAt.x(), top, 1, height), Qt::AlignVCenter | Qt::TextDontClip,
                     entry.action);
}

} // namespace

void LegendPanel::setEntries(const QList<Entry>& entries)
{
    if (entries == m_entries)
        return;
    m_entries = entries;
    QStringList spoken;
    for (const Entry& entry : entries)
        spoken.append(entry.action + ' ' + entry.keys.join(' '));
    setAccessibleDescription(spoken.join(", "));
    update();
}

void LegendPanel::setShape(double textSize, int columns)
{
    m_textSize = textSize;
    m_columns = columns;
    update();
}

void LegendPanel::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double smallestText = 9;
    const qsizetype rows = (m_entries.size() + m_columns - 1) / m_columns;
    if (rows == 0)
        return;
    const double pitch = std::min(m_textSize * 2.1, height() / static_cast<double>(rows));
    double size = std::floor(std::min(m_textSize, pitch / (capHeight + 0.15))) + 1;
    std::vector<ColumnWidths> columns;
    double total = 0;
    do {
        if (--size < smallestText)
            return;
        columns.clear();
        total = size * (m_columns - 1);
        for (qsizetype first = 0; first < m_entries.size(); first += rows)
            total += columns.emplace_back(measure(m_entries.mid(first, rows), size)).total();
    } while (total > width());

    QPainter painter(this);
    const double spare = m_columns > 1 ? (width() - total) / (m_columns + 1) : 0;
    double left = spare;
    for (qsizetype i = 0; i < m_entries.size(); ++i) {
        const ColumnWidths& column = columns[i / rows];
        const double middle = (static_cast<double>(i % rows) + 0.5) * pitch;
        paintEntry(painter, m_entries[i], {left + column.keys, middle}, size);
        if (i % rows == rows - 1)
            left += column.total() + size + spare;
    }
}

} // namespace luofang
