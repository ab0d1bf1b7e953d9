#include "coach_words.h"

namespace luofang {

QString CoachWords::verdict(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Best: return tr("Best");
    case Verdict::Good: return tr("Good");
    case Verdict::Inaccuracy: return tr("Inaccuracy");
    case Verdict::Mistake: return tr("Mistake");
    case Verdict::Blunder: return tr("Blunder");
    }
    return {};
}

QString CoachWords::prizeName(const Judgement& judgement)
{
    const Prize& prize = judgement.prize;
    switch (prize.kind) {
    case Prize::Kind::None:
    case Prize::Kind::OpenHole: return {};
    case Prize::Kind::Combo: return tr("a combo of %1").arg(prize.count);
    case Prize::Kind::Quad: return tr("a quad");
    case Prize::Kind::PerfectClear: return tr("a perfect clear");
    case Prize::Kind::Spin: break;
    }
    const Ply& ply = judgement.line[prize.ply];
    if (ply.clear.spin != Spin::Full)
        return tr("a spin of the %1 that clears %n line(s)", nullptr, prize.count)
            .arg(QLatin1Char(letterOf(ply.type)));
    return QStringList{tr("a T-spin single"), tr("a T-spin double"), tr("a T-spin triple")}.value(
        prize.count - 1);
}

QString CoachWords::praise(const Judgement& judgement)
{
    const Prize& prize = judgement.prize;
    if (prize.kind == Prize::Kind::OpenHole)
        return tr("Opens the hole in column %1.").arg(prize.count);
    if (prize && prize.ply == 0)
        return tr("Makes %1.").arg(prizeName(judgement));
    if (prize.kind == Prize::Kind::Combo && judgement.played.clear.lines > 0)
        return tr("Part of %1.").arg(prizeName(judgement));
    if (prize)
        return tr("Leads to %1 in %n piece(s).", nullptr, prize.ply + 1).arg(prizeName(judgement));
    if (judgement.book && judgement.book->isFollowed())
        return tr("A move from the opening book.");
    if (judgement.verdict == Verdict::Best)
        return tr("The coach found nothing better.");
    return judgement.best() == judgement.played
               ? tr("Nothing better was left to try.")
               : tr("A sound move, though not the coach’s first choice.");
}

QString CoachWords::lesson(const Judgement& judgement)
{
    const Prize& prize = judgement.prize;
    const int pieces = prize.ply + 1;
    if (prize.kind == Prize::Kind::OpenHole) {
        return tr("The better move opens the hole in column %1 in %n piece(s).", nullptr, pieces)
            .arg(prize.count);
    }
    if (prize.kind == Prize::Kind::Combo && prize.count > prize.ply)
        return tr("The better move keeps the combo, and takes it to %1.").arg(prize.count);
    if (prize.ply == 0)
        return tr("The better move makes %1.").arg(prizeName(judgement));
    return tr("The better move leads to %1 in %n piece(s).", nullptr, pieces)
        .arg(prizeName(judgement));
}

QString CoachWords::fault(const Judgement& judgement)
{
    const Reason& reason = judgement.reason;
    const int n = reason.count;
    const QChar piece = QLatin1Char(letterOf(reason.piece));
    switch (reason.flaw) {
    case Flaw::None: return {};
    case Flaw::ToppedOut: return tr("Led to a top-out that could be avoided.");
    case Flaw::CoveredHole: return tr("Covered %n hole(s).", nullptr, n);
    case Flaw::BuriedHole: return tr("Buried the hole in column %1 deeper.").arg(n);
    case Flaw::BlockedWell: return tr("Blocked the well in column %1.").arg(n);
    case Flaw::NoPlaceForNext: return tr("Left no clean place for the next %1.").arg(piece);
    case Flaw::MissedPerfectClear:
        return judgement.prize.ply == 0
                   ? tr("Missed a perfect clear.")
                   : tr("Missed a perfect clear in %n piece(s).", nullptr, judgement.prize.ply + 1);
    case Flaw::MissedQuad: return tr("Missed a quad that was ready.");
    case Flaw::MissedSpin: return tr("Missed a T-spin that clears %n line(s).", nullptr, n);
    case Flaw::SpoiledSpin: return tr("Spoiled a T-spin slot.");
    case Flaw::BrokeBackToBack: return tr("Broke back-to-back with a plain clear.");
    case Flaw::MissedClear: return tr("Passed up clearing %n line(s).", nullptr, n);
    case Flaw::SmallClear: return tr("Spent %n line(s) on a small clear.", nullptr, n);
    case Flaw::StackedHigh: return tr("Stacked %n row(s) higher than needed.", nullptr, n);
    case Flaw::DeepGap: return tr("Left a gap in column %1 that only an I can fill.").arg(n);
    case Flaw::RoughSurface: return tr("Left the surface jagged.");
    case Flaw::WrongPiece:
        return judgement.played.afterHold
                   ? tr("Held the %1, which fitted better here.").arg(piece)
                   : tr("Holding would have brought the %1, which fitted better.").arg(piece);
    case Flaw::WeakFollowUp: return tr("Left worse places for the pieces in the queue.");
    }
    return {};
}

QString CoachWords::reason(const Judgement& judgement)
{
    const Flaw flaw = judgement.reason.flaw;
    if (flaw == Flaw::None)
        return praise(judgement);
    if (!judgement.prize || flaw == Flaw::MissedPerfectClear || flaw == Flaw::MissedQuad ||
        flaw == Flaw::MissedSpin)
        return fault(judgement);
    if (flaw == Flaw::WeakFollowUp)
        return lesson(judgement);
    //: Two sentences.
    return tr("%1 %2").arg(fault(judgement), lesson(judgement));
}

QString CoachWords::habit(Flaw flaw)
{
    switch (flaw) {
    case Flaw::None: return tr("No costly habit");
    case Flaw::ToppedOut: return tr("Topping out too soon");
    case Flaw::CoveredHole: return tr("Covering holes");
    case Flaw::BuriedHole: return tr("Stacking over holes");
    case Flaw::BlockedWell: return tr("Blocking the well");
    case Flaw::NoPlaceForNext: return tr("Forgetting the next piece");
    case Flaw::MissedPerfectClear: return tr("Missing perfect clears");
    case Flaw::MissedQuad: return tr("Missing quads");
    case Flaw::MissedSpin: return tr("Missing T-spins");
    case Flaw::SpoiledSpin: return tr("Spoiling T-spin slots");
    case Flaw::BrokeBackToBack: return tr("Breaking back-to-back");
    case Flaw::MissedClear: return tr("Putting off clears");
    case Flaw::SmallClear: return tr("Clearing too early");
    case Flaw::StackedHigh: return tr("Stacking too high");
    case Flaw::DeepGap: return tr("Waiting for I pieces");
    case Flaw::RoughSurface: return tr("Stacking unevenly");
    case Flaw::WrongPiece: return tr("Holding the wrong piece");
    case Flaw::WeakFollowUp: return tr("Not planning ahead");
    }
    return {};
}

QString CoachWords::advice(Flaw flaw)
{
    switch (flaw) {
    case Flaw::None: return tr("Every move was sound. Try it faster.");
    case Flaw::ToppedOut:
    case Flaw::StackedHigh: return tr("Fill the low places first and keep the middle down.");
    case Flaw::CoveredHole: return tr("Look for a place where the piece lies flush.");
    case Flaw::BuriedHole: return tr("Build beside a hole until it is open again.");
    case Flaw::BlockedWell: return tr("Keep one column open from top to bottom.");
    case Flaw::NoPlaceForNext:
    case Flaw::WeakFollowUp: return tr("Glance at the queue before each drop.");
    case Flaw::MissedPerfectClear: return tr("When the stack is low, see if it can be emptied.");
    case Flaw::MissedQuad: return tr("Once four rows are ready, send the I down the well.");
    case Flaw::MissedSpin:
    case Flaw::SpoiledSpin: return tr("Keep a T-shaped slot open, and turn the T into it.");
    case Flaw::BrokeBackToBack:
    case Flaw::SmallClear: return tr("While the stack is safe, save rows for big clears.");
    case Flaw::MissedClear: return tr("Take the lines that bring the stack down.");
    case Flaw::DeepGap: return tr("Fill a gap before it gets three rows deep.");
    case Flaw::RoughSurface: return tr("Keep the top nearly level, with a step or two.");
    case Flaw::WrongPiece: return tr("Weigh both pieces before you choose.");
    }
    return {};
}

QString CoachWords::seconds(Time time)
{
    return tr("%1 s").arg(std::chrono::duration<double>(time).count(), 0, 'f', 2);
}

QString CoachWords::stroke(Stroke stroke)
{
    switch (stroke.key) {
    case Key::Left: return stroke.toWall ? tr("Left to the wall") : tr("Left");
    case Key::Right: return stroke.toWall ? tr("Right to the wall") : tr("Right");
    case Key::Clockwise: return tr("Turn clockwise");
    case Key::Anticlockwise: return tr("Turn anticlockwise");
    case Key::Half: return tr("Turn 180°");
    default: return {};
    }
}

QString CoachWords::keys(const Strokes& strokes)
{
    QStringList names;
    for (const Stroke each : strokes)
        names.append(stroke(each));
    names.append(tr("Drop"));
    return names.join(tr(", "));
}

QStringList verdictIds()
{
    return {"best", "good", "inaccuracy", "mistake", "blunder"};
}

QStringList flawIds()
{
    return {"none",
            "topped_out",
            "covered_hole",
            "buried_hole",
            "blocked_well",
            "no_place_for_next",
            "missed_perfect_clear",
            "missed_quad",
            "missed_spin",
            "spoiled_spin",
            "broke_back_to_back",
            "missed_clear",
            "small_clear",
            "stacked_high",
            "deep_gap",
            "rough_surface",
            "wrong_piece",
            "weak_follow_up"};
}

} // namespace luofang
