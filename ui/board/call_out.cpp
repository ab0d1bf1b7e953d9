#include "call_out.h"

#include "ui/kit/seal_words.h"
#include "ui/kit/theme.h"
#include "ui/text/names.h"

#include <QPainter>

#include <bit>

namespace luofang {
namespace {

std::optional<Seal> sealOf(const Clear& clear)
{
    using enum Seal::Shape;
    if (!currentTheme().isPainterly())
        return std::nullopt;
    if (clear.perfect)
        return Seal{seal_words::perfectClear, Square, Seal::Cut::Sunken, 4};
    if (clear.spin != Spin::None) {
        const bool isGreat = clear.spin == Spin::Full && clear.lines > 0;
        return Seal{seal_words::spin, Round, isGreat ? Seal::Cut::Sunken : Seal::Cut::Raised, 8,
                    currentTheme().colorOf(Cell::T)};
    }
    if (clear.lines >= 4)
        return Seal{seal_words::quad, Square, Seal::Cut::Sunken, -6};
    return std::nullopt;
}

/// On a patch of mist, which keeps them legible over the figures and the mountains.
QPixmap pictureOfWords(const QStringList& names, const QString& gain, int cell, int widest)
{
    const Theme& theme = currentTheme();
    const int pad = cell / 5;
    std::vector<std::pair<QString, QFont>> lines;
    for (const QString& name : names)
        lines.emplace_back(name, fittedFont(name, widest - 2 * pad, 0.62 * cell, QFont::Bold));
    if (!gain.isEmpty()) {
        const double size = cell * (names.isEmpty() ? 0.62 : 0.95);
        lines.emplace_back(gain, fittedFont(gain, widest - 2 * pad, size, QFont::Bold));
    }
    QSize size(0, pad);
    for (const auto& [text, font] : lines) {
        size = {std::max(size.width(), QFontMetrics(font).horizontalAdvance(text) + 2 * pad),
                size.height() + font.pixelSize() * 6 / 5};
    }
    if (lines.empty() || widest <= 2 * pad)
        return {};

    QPixmap picture(size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.window, 0.42));
    for (int layer = 0; layer < 4; ++layer)
        painter.drawRoundedRect(picture.rect() - (QMargins() + layer * pad / 2), 2 * pad, 2 * pad);
    QRect row(0, pad / 2, size.width(), 0);
    for (const auto& [text, font] : lines) {
        row = {0, row.bottom() + 1, size.width(), font.pixelSize() * 6 / 5};
        painter.setFont(font);
        painter.setPen(text == gain && !names.isEmpty() ? theme.accent : theme.text);
        painter.drawText(row, Qt::AlignCenter | Qt::TextDontClip, text);
    }
    return picture;
}

} // namespace

CallOut::CallOut(const Event& lock, const QString& gain, const WellGeometry& geometry,
                 const QRect& room)
    : m_seal(sealOf(lock.lock.clear))
{
    const int cell = geometry.cell;
    m_words = pictureOfWords(namesOf(lock.lock.clear, lock.piece.type), gain, cell, room.width());
    const double wanted = cell * (!m_seal ? 0 : m_seal->shape == Seal::Shape::Round ? 2.5 : 3.9);
    const double aspect = m_seal ? m_seal->aspect() : 1;
    const int height = qRound(
        std::min({wanted, 0.8 * room.width() / aspect, 0.9 * (room.height() - m_words.height())}));
    const QSize seal = height > 0 ? m_seal->picture(height).size() : QSize(0, 0);

    const RowSet rows = lock.lock.clearedRows;
    const QRect beside = rows == 0
                             ? geometry.boundsOf(lock.cells)
                             : geometry.rectOf({0, std::countr_zero(rows)}) |
                                   geometry.rectOf({0, static_cast<int>(std::bit_width(rows)) - 1});
    QRect whole(0, 0, std::max(seal.width(), m_words.width()), seal.height() + m_words.height());
    whole.moveCenter(beside.center());
    whole.moveRight(geometry.sideways ? std::max(whole.right(), room.left() + whole.width())
                                      : room.right());
    whole.moveBottom(
        std::min(std::max(whole.bottom(), room.top() + whole.height()), room.bottom()));
    m_sealArea = {QPoint(whole.center().x() - seal.width() / 2, whole.top()),
                  QSize(seal.width(), height)};
    m_wordsArea = {QPoint(whole.center().x() - m_words.width() / 2, whole.top() + seal.height()),
                   m_words.size()};
}

QStringList CallOut::namesOf(const Clear& clear, PieceType piece)
{
    QStringList names;
    if (clear.perfect)
        names.append(tr("Perfect clear"));
    if (clear.spin != Spin::None || clear.lines >= 4)
        names.append(Names::clear(clear, piece));
    return names;
}

QRect CallOut::bounds() const
{
    if (m_sealArea.isEmpty())
        return m_wordsArea;
    const int swell = qRound(m_sealArea.height() * (Seal::raisedSize - 0.85) / 2) + 2;
    return m_wordsArea | m_sealArea.marginsAdded(QMargins() + swell);
}

void CallOut::paint(QPainter& painter, double landing, double fading) const
{
    painter.setOpacity(1 - fading);
    painter.drawPixmap(m_wordsArea.topLeft(), m_words);
    if (m_seal && !m_sealArea.isEmpty())
        m_seal->stamp(painter, QRectF(m_sealArea).center(), m_sealArea.height(), landing);
    painter.setOpacity(1);
}

} // namespace luofang
