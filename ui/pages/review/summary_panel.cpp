#include "summary_panel.h"

#include "core/book/own_openers.h"
#include "core/coach/coach_words.h"
#include "core/coach/game_review.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"
#include "verdict_look.h"

#include <QBoxLayout>
#include <QPainter>

namespace luofang {

/// The accuracy in a ring, and beside it a bar for each grade.
class GradeChart : public QWidget {
public:
    GradeChart() { setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed); }

    void showSummary(const ReviewSummary& summary)
    {
        m_summary = summary;
        QStringList counts;
        for (const Verdict verdict : allVerdicts)
            counts.append(CoachWords::verdict(verdict) + ' ' +
                          Names::number(summary.count(verdict)));
        setAccessibleName(SummaryPanel::tr("Accuracy") + ' ' + accuracyText());
        setAccessibleDescription(counts.join(", "));
        update();
    }

    [[nodiscard]] QSize sizeHint() const override
    {
        return {260, std::max(90, 5 * QFontMetrics(smallFont()).height())};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintRing(painter, QRectF(0, 0, height(), height()).adjusted(3, 3, -3, -3));
        paintBars(painter, QRectF(rect()).adjusted(height() + 16, 0, 0, 0));
    }

private:
    [[nodiscard]] QFont smallFont() const { return scaledFont(font(), 0.88); }
    [[nodiscard]] QString accuracyText() const
    {
        // Rounding down keeps 100 for a game without any loss.
        return m_summary.moves() > 0 ? QString::number(static_cast<int>(m_summary.accuracy()))
                                     : "–";
    }

    void paintRing(QPainter& painter, const QRectF& box) const
    {
        const Theme& theme = currentTheme();
        painter.setPen(QPen(withAlpha(theme.muted, 0.2), 5));
        painter.drawEllipse(box);
        if (m_summary.moves() > 0) {
            const double accuracy = m_summary.accuracy();
            const QColor color =
                accuracy >= 70 ? theme.good : (accuracy >= 55 ? theme.warning : theme.danger);
            constexpr int fullCircle = 360 * 16;
            painter.setPen(QPen(color, 5, Qt::SolidLine, Qt::RoundCap));
            painter.drawArc(box, fullCircle / 4, -qRound(accuracy / 100 * fullCircle));
        }
        painter.setPen(theme.text);
        painter.setFont(scaledFont(font(), 2.1, QFont::DemiBold));
        painter.drawText(box.translated(0, -0.1 * box.height()), Qt::AlignCenter, accuracyText());
        painter.setPen(theme.muted);
        painter.setFont(scaledFont(font(), 0.78));
        painter.drawText(box.translated(0, 0.2 * box.height()), Qt::AlignCenter,
                         SummaryPanel::tr("Accuracy"));
    }

    void paintBars(QPainter& painter, const QRectF& box) const
    {
        const Theme& theme = currentTheme();
        painter.setFont(smallFont());
        const QFontMetrics metrics = painter.fontMetrics();
        int nameWidth = 0;
        int most = 1;
        for (const Verdict verdict : allVerdicts) {
            nameWidth =
                std::max(nameWidth, metrics.horizontalAdvance(CoachWords::verdict(verdict)));
            most = std::max(most, m_summary.count(verdict));
        }
        const int countWidth = metrics.horizontalAdvance(Names::number(std::max(most, 99)));

        QRectF row(box.topLeft(), QSizeF(box.width(), box.height() / allVerdicts.size()));
        for (const Verdict verdict : allVerdicts) {
            const int count = m_summary.count(verdict);
            painter.setPen(theme.muted);
            painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter, CoachWords::verdict(verdict));
            painter.setPen(count > 0 ? theme.text : theme.muted);
            painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, Names::number(count));

            QRectF bar(row.left() + nameWidth + 10, row.center().y() - 3,
                       row.width() - nameWidth - countWidth - 20, 6);
            row.translate(0, row.height());
            if (bar.width() < 12)
                continue;
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(theme.muted, 0.14));
            painter.drawRoundedRect(bar, 3, 3);
            if (count > 0) {
                bar.setWidth(std::max(6.0, bar.width() * count / most));
                painter.setBrush(verdictColor(verdict));
                painter.drawRoundedRect(bar, 3, 3);
            }
        }
    }

    ReviewSummary m_summary;
};

SummaryPanel::SummaryPanel(QWidget* parent)
    : QWidget(parent), m_chart(new GradeChart), m_habit(makeLabel()),
      m_advice(makeLabel(TextRole::Muted)), m_opening(makeLabel())
{
    m_chart->setObjectName("accuracy");
    m_habit->setObjectName("habit");
    QFont strong;
    strong.setWeight(QFont::DemiBold);
    m_habit->setFont(strong);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_chart);
    column->addSpacing(8);
    column->addWidget(m_habit);
    column->addWidget(m_advice);
    column->addWidget(m_opening);
    m_opening->setObjectName("opening");
    m_opening->setContentsMargins(0, 6, 0, 0);
    m_opening->hide();
}

void SummaryPanel::showSummary(const ReviewSummary& summary, bool settled)
{
    m_chart->showSummary(summary);
    const ReviewSummary::Habit habit = summary.costliestHabit();
    const bool known = habit.moves > 0 || (settled && summary.moves() > 0);
    const QString name = CoachWords::habit(habit.flaw);
    m_habit->setText(habit.moves > 0 ? tr("Costliest habit: %1").arg(name) : known ? name : " ");
    m_advice->setText(known ? CoachWords::advice(habit.flaw) : " ");
}

void SummaryPanel::showOpenings(std::span<const PlayedOpening> openings)
{
    m_opening->setVisible(!openings.empty());
    if (openings.empty())
        return;
    const auto& [opener, first, length, left] = openings.front();
    const QString name = openerName(opener);
    m_opening->setText(
        left ? tr("Opener: %1, left at move %2").arg(name, QString::number(first + length + 1))
             : tr("Opener: %1").arg(name));
}

} // namespace luofang
