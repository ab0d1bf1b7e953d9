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

struct Arrangement {
    double textSize = 0; ///< 0 if it could not be read
    qsizetype rows = 0;
    double pitch = 0;
    std::vector<ColumnWidths> columns{};
    double width = 0;
};

Arrangement arrange(const QList<LegendPanel::Entry>& entries, int columns, int largestText,
                    QSize room)
{
    constexpr int smallestText = 9;
    const qsizetype rows = (entries.size() + columns - 1) / columns;
    const double pitch = std::min(largestText * 2.1, room.height() / static_cast<double>(rows));
    for (int size = std::min(largestText, static_cast<int>(pitch / (capHeight + 0.15)));
         size >= smallestText; --size) {
        Arrangement tried{.textSize = static_cast<double>(size), .rows = rows, .pitch = pitch};
        tried.width = size * (columns - 1);
        for (qsizetype first = 0; first < entries.size(); first += rows)
            tried.width +=
                tried.columns.emplace_back(measure(entries.mid(first, rows), size)).total();
        if (tried.width <= room.width())
            return tried;
    }
    return {};
}

void paintMist(QPainter& painter, const QString& action, QPointF actionAt, double size)
{
    const double width = QFontMetricsF(pixelFont(size)).horizontalAdvance(action);
    QColor mist = currentTheme().window;
    mist.setAlphaF(0.3F);
    for (const double spread : {0.4, 0.3, 0.2, 0.1}) {
        const QRectF text(actionAt.x(), actionAt.y() - size / 2, width, size);
        drawPanel(painter, text + (QMarginsF() + size * spread), mist, Qt::transparent, size * 0.7);
    }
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
    if (m_entries.isEmpty())
        return;
    const auto largestText = static_cast<int>(m_textSize);
    const Arrangement usual = arrange(m_entries, m_columns, largestText, size());
    const Arrangement wider = usual.textSize < largestText
                                  ? arrange(m_entries, m_columns + 1, largestText, size())
                                  : Arrangement();
    const auto& [text, rows, pitch, columns, total] =
        wider.textSize > usual.textSize ? wider : usual;
    if (columns.empty())
        return;

    QPainter painter(this);
    const double spare =
        columns.size() > 1 ? (width() - total) / static_cast<double>(columns.size() + 1) : 0;
    double left = spare;
    for (qsizetype i = 0; i < m_entries.size(); ++i) {
        const ColumnWidths& column = columns[i / rows];
        const double middle = (static_cast<double>(i % rows) + 0.5) * pitch;
        const QPointF actionAt(left + column.keys, middle);
        if (m_ground == Ground::Scenery)
            paintMist(painter, m_entries[i].action, actionAt, text);
        paintEntry(painter, m_entries[i], actionAt, text);
        if (i % rows == rows - 1)
            left += column.total() + text + spare;
    }
}

} // namespace luofang
