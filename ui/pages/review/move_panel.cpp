#include "move_panel.h"

#include "core/book/own_openers.h"
#include "core/coach/coach_words.h"
#include "core/coach/game_review.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"
#include "verdict_look.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace luofang {

class VerdictBadge : public QWidget {
public:
    VerdictBadge() { setFixedSize(30, 30); }

    void setVerdict(Verdict verdict)
    {
        m_verdict = verdict;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintVerdictBadge(painter, rect(), m_verdict);
    }

private:
    Verdict m_verdict = Verdict::Best;
};

MovePanel::MovePanel(QWidget* parent)
    : QWidget(parent), m_badge(new VerdictBadge), m_verdict(makeLabel(TextRole::Heading)),
      m_time(makeLabel(TextRole::Muted)), m_reason(makeLabel(TextRole::Note)),
      m_details(makeLabel(TextRole::Muted)), m_retry(new QPushButton), m_copy(new QPushButton)
{
    m_verdict->setObjectName("verdict");
    m_time->setObjectName("time");
    m_reason->setObjectName("reason");
    m_details->setObjectName("details");
    m_retry->setObjectName("retry");
    m_copy->setObjectName("copy");
    m_time->setWordWrap(false);
    m_details->setAlignment(Qt::AlignTop);
    m_retry->setDefault(true);
    connect(m_retry, &QPushButton::clicked, this, &MovePanel::retryClicked);
    connect(m_copy, &QPushButton::clicked, this, &MovePanel::copyClicked);

    auto* title = new QHBoxLayout;
    title->setSpacing(8);
    title->addWidget(m_badge);
    title->addWidget(m_verdict, 1);
    title->addWidget(m_time);
    m_buttons = new QHBoxLayout;
    m_buttons->setSpacing(8);
    m_buttons->addWidget(m_retry, 1);
    m_buttons->addWidget(m_copy, 1);

    m_words = new QWidget;
    auto* lines = new QVBoxLayout(m_words);
    lines->setContentsMargins({});
    lines->setSpacing(0);
    lines->addWidget(m_reason);
    lines->addWidget(m_details, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(title);
    column->addWidget(m_words);
    column->addLayout(m_buttons);
}

/// Room for four lines keeps the buttons still while the player steps through the moves.
void MovePanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_words->setMinimumHeight(4 * fontMetrics().lineSpacing());
}

void MovePanel::showMove(const ReviewedMove& move, const Tempo& tempo)
{
    const Judgement& judgement = move.judgement;
    setUsable(true);
    m_badge->setVerdict(judgement.verdict);
    m_verdict->setText(CoachWords::verdict(judgement.verdict));
    m_time->setText((tempo.isHesitation(move) ? tr("Hesitated: %1") : "%1")
                        .arg(CoachWords::seconds(move.took)));
    m_reason->setText(CoachWords::reason(judgement));
    m_reason->setForegroundRole(isSound(judgement.verdict) ? QPalette::WindowText
                                                           : QPalette::LinkVisited);
    QStringList details{betterText(move), bookText(move), finesseText(move)};
    details.removeAll(QString());
    m_details->setText(details.join('\n'));
}

void MovePanel::showMessage(const QString& text)
{
    setUsable(false);
    m_verdict->setText(" ");
    m_time->clear();
    m_reason->clear();
    m_details->setText(text);
}

void MovePanel::confirmCopy()
{
    m_copy->setText(tr("Copied"));
}

void MovePanel::setNarrow(bool narrow)
{
    m_buttons->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void MovePanel::setUsable(bool usable)
{
    m_badge->setVisible(usable);
    m_retry->setEnabled(usable);
    m_copy->setEnabled(usable);
    m_retry->setText(tr("Retry from here"));
    m_retry->setToolTip(tr("Try this position again on the practice board (R)"));
    m_copy->setText(tr("Copy as fumen"));
    m_copy->setToolTip(tr("Copy the move and what follows (C)"));
    m_time->setToolTip(tr("How long this piece took"));
}

QString MovePanel::placeText(const Ply& ply)
{
    const QChar piece = QLatin1Char(letterOf(ply.type));
    const int first = ply.cells.front().x + 1;
    const int last = ply.cells.back().x + 1;
    const QString place = first == last ? tr("%1 in column %2").arg(piece).arg(first)
                                        : tr("%1 in columns %2–%3").arg(piece).arg(first).arg(last);
    return ply.clear.lines > 0 ? tr("%1 (%2)").arg(place, Names::clear(ply.clear, ply.type))
                               : place;
}

QString MovePanel::betterText(const ReviewedMove& move)
{
    const Ply& best = move.judgement.best();
    if (best == move.judgement.played)
        return {};
    return (best.afterHold ? tr("Better: hold, then %1.") : tr("Better: %1.")).arg(placeText(best));
}

QString MovePanel::bookText(const ReviewedMove& move)
{
    const std::optional<BookNote>& note = move.judgement.book;
    if (!note)
        return {};
    const QString name = openerName(note->opener);
    return note->wanted
               ? tr("Left the opener here. %1 goes on with %2.").arg(name, placeText(*note->wanted))
               : tr("Opener: %1").arg(name);
}

QString MovePanel::finesseText(const ReviewedMove& move)
{
    const int faults = move.finesse.faults();
    if (faults == 0)
        return {};
    return tr("%n extra press(es). Shortest: %1.", nullptr, faults)
        .arg(CoachWords::keys(move.finesse.shortest));
}

} // namespace luofang
