#include "opener_sheet.h"

#include "core/book/own_openers.h"
#include "opener_words.h"
#include "ui/pages/practice/side_panel.h"
#include "ui/pages/practice/thumbnail.h"
#include "ui/text/names.h"

#include <QPainter>

namespace luofang {

/// The pictures of an opener, two abreast.
class StageStrip : public QWidget {
public:
    StageStrip()
    {
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    void setPictures(std::vector<Board> pictures)
    {
        m_pictures = std::move(pictures);
        updateGeometry();
        update();
    }

    [[nodiscard]] int heightForWidth(int width) const override
    {
        int height = -gap;
        for (std::size_t i = 0; i < m_pictures.size(); i += 2)
            height += rowsAt(i) * cellFor(width) + gap;
        return std::max(0, height);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const int cell = cellFor(width());
        QPoint corner;
        for (std::size_t i = 0; i < m_pictures.size(); ++i) {
            const QSize size(10 * cell, rowsAt(i) * cell);
            paintThumbnail(painter, {corner, size}, m_pictures[i]);
            corner = i % 2 == 0 ? QPoint(size.width() + gap, corner.y())
                                : QPoint(0, corner.y() + size.height() + gap);
        }
    }

private:
    static constexpr int gap = 10;

    static int cellFor(int width) { return std::max(1, (width - gap) / 20); }
    /// Of the pair that this picture is in.
    [[nodiscard]] int rowsAt(std::size_t index) const
    {
        const std::size_t twin = std::min(index ^ 1U, m_pictures.size() - 1);
        return std::max(m_pictures[index].stackHeight(), m_pictures[twin].stackHeight()) + 1;
    }

    std::vector<Board> m_pictures;
};

OpenerSheet::OpenerSheet()
    : m_name(makeLabel(TextRole::Heading)), m_summary(makeLabel(TextRole::Muted)),
      m_stages(new StageStrip), m_facts(makeLabel()), m_standing(makeLabel(TextRole::Note))
{
    m_name->setWordWrap(true);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_name->setObjectName("openerName");
    m_facts->setObjectName("facts");
    m_standing->setObjectName("standing");
    QVBoxLayout* layout = sideColumn(this);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_name, m_summary, m_facts, m_standing, m_stages})
        layout->addWidget(part);
    layout->addStretch(1);
}

void OpenerSheet::showOpener(const Opener& opener, const OpenerYield& yield,
                             std::optional<double> chance, const OpenerRecord& record)
{
    m_name->setText(openerName(opener.id));
    m_summary->setText(openerSummary(opener.id));
    m_summary->setHidden(m_summary->text().isEmpty());
    std::vector<Board> pictures;
    pictures.reserve(yield.stages.size());
    for (const int stage : yield.stages)
        pictures.push_back(opener.stages[stage].picture());
    m_stages->setPictures(std::move(pictures));

    const QString share = chance ? Names::percent(*chance, 1) : "…";
    QStringList facts{OpenerWords::sends(yield),
                      opener.spare ? tr("With a spare %1 in hold, %2 of bags allow it.")
                                         .arg(QChar(letterOf(*opener.spare)), share)
                                   : tr("%1 of first bags allow it.").arg(share)};
    if (!opener.inventor.empty())
        facts.append(tr("Invented by %1.").arg(QString::fromStdString(opener.inventor)));
    m_facts->setText(facts.join('\n'));
    m_standing->setText(OpenerWords::standing(record));
}

} // namespace luofang
