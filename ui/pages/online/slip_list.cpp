#include "slip_list.h"

#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace luofang {

class SlipList::Painter : public QStyledItemDelegate {
public:
    explicit Painter(SlipList& list) : QStyledItemDelegate(&list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override
    {
        return {1, m_list.rowHeight()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        if (index.row() >= std::ssize(m_list.m_slips))
            return;
        const Slip& slip = m_list.m_slips[index.row()];
        const Theme& theme = currentTheme();
        const int em = option.fontMetrics.height();
        painter->save();
        painter->setFont(option.font);
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0),
                          withAlpha(theme.line, 0.4));
        if (option.state.testFlag(QStyle::State_Selected)) {
            drawPanel(*painter, option.rect, withAlpha(theme.control, 0.12),
                      m_list.hasFocus() ? theme.control : QColor(Qt::transparent), 4);
        }

        const double side = 0.72 * option.rect.height();
        QRectF stone(0, 0, side, side);
        stone.moveCenter({option.rect.left() + (em + side) / 2, QRectF(option.rect).center().y()});
        if (slip.seal.text.isEmpty()) {
            painter->setPen(QPen(theme.line, 1, Qt::DashLine));
            painter->drawRect(stone.toRect());
        } else {
            slip.seal.draw(*painter, stone.center(), side);
        }
        QRect words = option.rect.adjusted(em + qRound(side), 0, -em / 2, 0);
        write(*painter, words, slip.mark, slip.isStressed ? theme.accent : theme.muted,
              Qt::AlignRight | Qt::AlignVCenter, words.width() / 2);
        const QColor ink = slip.seal.text.isEmpty() ? theme.muted : theme.text;
        if (m_list.m_hasTwoLines) {
            QRect upper = words.adjusted(0, 0, 0, -words.height() / 2);
            QRect lower = words.adjusted(0, words.height() / 2, 0, 0);
            write(*painter, upper, slip.title, ink, Qt::AlignBottom, words.width());
            write(*painter, lower, slip.note, theme.muted, Qt::AlignTop, words.width());
        } else {
            write(*painter, words, slip.title, ink, Qt::AlignVCenter, words.width());
            write(*painter, words, slip.note, theme.muted, Qt::AlignVCenter, words.width());
        }
        painter->restore();
    }

private:
    /// Takes the text's room off that end of `area`.
    static void write(QPainter& painter, QRect& area, const QString& text, const QColor& ink,
                      Qt::Alignment alignment, int widest)
    {
        const QFontMetrics metrics = painter.fontMetrics();
        const QString fitted = metrics.elidedText(text, Qt::ElideRight, widest);
        if (fitted.isEmpty())
            return;
        painter.setPen(ink);
        painter.drawText(area, static_cast<int>(alignment) | Qt::TextSingleLine, fitted);
        const int taken = metrics.horizontalAdvance(fitted) + metrics.height() / 2;
        if (alignment.testFlag(Qt::AlignRight))
            area.setRight(area.right() - taken);
        else
            area.setLeft(area.left() + taken);
    }

    SlipList& m_list;
};

SlipList::SlipList(bool hasTwoLines, QWidget* parent)
    : QListWidget(parent), m_hasTwoLines(hasTwoLines)
{
    setItemDelegate(new Painter(*this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
}

void SlipList::setSlips(std::vector<Slip> slips)
{
    const QSignalBlocker quiet(this);
    const QString chosen = currentKey();
    m_slips = std::move(slips);
    while (count() > std::ssize(m_slips))
        delete takeItem(count() - 1);
    while (count() < std::ssize(m_slips))
        addItem(QString());
    int current = -1;
    for (int row = 0; row < count(); ++row) {
        const Slip& slip = m_slips[row];
        // For screen readers.
        item(row)->setText(QStringList{slip.title, slip.note, slip.mark}.join(' ').simplified());
        current = slip.key == chosen ? row : current;
    }
    if (current != currentRow())
        setCurrentRow(current, QItemSelectionModel::ClearAndSelect);
    setFocusPolicy(count() > 0 ? Qt::StrongFocus : Qt::NoFocus);
    viewport()->update();
}

void SlipList::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    setAccessibleDescription(count() == 0 ? text : QString());
    viewport()->update();
}

QString SlipList::currentKey() const
{
    const int row = currentRow();
    return row >= 0 && row < std::ssize(m_slips) ? m_slips[row].key : QString();
}

int SlipList::rowHeight() const
{
    return fontMetrics().height() * (m_hasTwoLines ? 27 : 18) / 10;
}

QSize SlipList::sizeHint() const
{
    return {16 * fontMetrics().height(), 3 * rowHeight() + 2};
}

QSize SlipList::minimumSizeHint() const
{
    return {8 * fontMetrics().height(), 2 * rowHeight()};
}

void SlipList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(currentTheme().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

void SlipList::focusInEvent(QFocusEvent* event)
{
    if (currentRow() < 0 && event->reason() != Qt::MouseFocusReason)
        setCurrentRow(0);
    QListWidget::focusInEvent(event);
    viewport()->update();
}

QString initialOf(const QString& name)
{
    const auto letter = std::ranges::find_if(name, [](QChar c) { return c.isLetterOrNumber(); });
    return letter == name.end() ? QStringLiteral("?") : QString(letter->toUpper());
}

} // namespace luofang
