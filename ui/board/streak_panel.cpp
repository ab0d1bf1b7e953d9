#include "streak_panel.h"

#include "ui/kit/paper.h"
#include "ui/kit/seal.h"
#include "ui/kit/seal_words.h"
#include "ui/kit/theme.h"

#include <QPainter>

#include <cmath>

namespace luofang {
namespace {

constexpr double sealSide = 1.15; ///< in units
constexpr int sealAngles = 4;

/// The seal in this place of a run, each at its own angle.
Seal streakSeal(bool isChain, int place)
{
    return {isChain ? seal_words::backToBack : seal_words::combo,
            {},
            isChain ? Seal::Cut::Raised : Seal::Cut::Sunken,
            std::round(12 * scatter(place % sealAngles + 3) - 6)};
}

} // namespace

void StreakPanel::setStreak(const Streak& streak)
{
    const int combo = std::max(0, streak.clears - 1);
    if (std::pair(combo, streak.chain) == std::pair(m_combo, m_chain))
        return;
    m_combo = combo;
    m_chain = streak.chain;
    setAccessibleName(tr("Combo %1, back-to-back %2").arg(m_combo).arg(m_chain));
    update();
}

void StreakPanel::place(const QRect& area, double unit, Qt::Alignment alignment)
{
    m_unit = unit;
    m_alignment = alignment;
    setGeometry(area);
    // Carved now, they cost the frame of a clear nothing.
    if (isVisible() && currentTheme().isPainterly()) {
        const int side = qRound(sealSide * unit * devicePixelRatio());
        for (int place = 0; place < sealAngles; ++place) {
            for (const bool isChain : {true, false})
                std::ignore = streakSeal(isChain, place).picture(side);
        }
    }
    update();
}

void StreakPanel::paintEvent(QPaintEvent* /*event*/)
{
    struct Run {
        int count = 0;
        QString name;
        bool isChain = false;
    };
    const Theme& theme = currentTheme();
    std::vector<Run> runs;
    if (m_chain > 0)
        runs.push_back({m_chain, tr("Back-to-back"), true});
    if (m_combo > 0)
        runs.push_back({m_combo, tr("Combo"), false});
    if (runs.empty())
        return;

    const double side = sealSide * m_unit;
    const double pitch = 1.08 * side;
    const double words = 1.7 * m_unit;
    const int room =
        static_cast<int>((height() / static_cast<double>(runs.size()) - words) / pitch);
    const auto sealsOf = [&](const Run& run) {
        return theme.isPainterly() ? std::clamp(room, 0, run.count) : 0;
    };
    double top = m_alignment.testFlag(Qt::AlignBottom) ? height() : 0;
    for (const Run& run : runs)
        top -= m_alignment.testFlag(Qt::AlignBottom) ? words + pitch * sealsOf(run) : 0;

    QPainter painter(this);
    for (const Run& run : runs) {
        for (int i = 0; i < sealsOf(run); ++i, top += pitch) {
            streakSeal(run.isChain, i)
                .draw(painter, {width() / 2.0 + 0.2 * side * (scatter(i) - 0.5), top + pitch / 2},
                      side);
        }
        painter.setPen(theme.accent);
        painter.setFont(pixelFont(0.85 * m_unit, QFont::Bold));
        painter.drawText(QRectF(0, top, width(), 0.95 * m_unit), Qt::AlignCenter | Qt::TextDontClip,
                         QString("×%1").arg(run.count));
        painter.setPen(theme.muted);
        painter.setFont(fittedFont(run.name, width(), std::max(10.0, 0.48 * m_unit)));
        painter.drawText(QRectF(0, top + 0.9 * m_unit, width(), 0.6 * m_unit),
                         Qt::AlignCenter | Qt::TextDontClip, run.name);
        top += words;
    }
}

} // namespace luofang
