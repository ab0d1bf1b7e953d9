#include "names.h"

#include "core/base/language.h"
#include "core/formats/presets.h"
#include "core/formats/replay_file.h"

#include <QLocale>

namespace luofang {

QString Names::rules(const QString& id)
{
    if (const auto wording = ruleSetWording(id))
        return dataText(wording->name);
    return id == "custom" ? tr("Custom") : id;
}

QString Names::rules(const Rules& rules)
{
    if (!rules.name.empty())
        return QString::fromStdString(rules.name);
    return Names::rules(isBuiltIn(rules) ? QString::fromStdString(rules.id) : "custom");
}

QString Names::rulesSummary(const QString& id)
{
    const auto wording = ruleSetWording(id);
    return wording ? dataText(wording->summary) : tr("Rules of your own.");
}

QString Names::mode(const QString& id)
{
    const ModeFamily::Member* member = memberOfMode(id);
    return member != nullptr ? dataText(member->wording.name) : id;
}

QString Names::modeSummary(const QString& id)
{
    const ModeFamily::Member* member = memberOfMode(id);
    return member != nullptr ? dataText(member->wording.summary) : QString();
}

QString Names::player(Seat seat)
{
    return tr("Player %1").arg(seat + 1);
}

QStringList Names::players(const Replay& replay)
{
    QStringList names;
    for (Seat seat = 0; seat < std::ssize(replay.players); ++seat) {
        const QString& name = replay.players[seat].name;
        const bool isShared = std::ranges::count(replay.players, name, &Replay::Player::name) > 1;
        names.append(name.isEmpty() ? player(seat)
                     : isShared     ? name + QString(" #%1").arg(seat + 1)
                                    : name);
    }
    return names;
}

QString Names::game(const Setup& setup)
{
    return rules(setup.rules) + " · " + mode(QString::fromStdString(setup.mode.id));
}

QString Names::opponent(int level)
{
    const QStringList names{tr("Herd Boy"),    tr("Scholar"),   tr("Woodcutter"), tr("Angler"),
                            tr("Lute Player"), tr("Swordsman"), tr("Hermit"),     tr("Champion"),
                            tr("Old Master"),  tr("Immortal")};
    return names.value(level - 1);
}

QString Names::result(const GameRecord& record)
{
    return isByTime(record.ranking) ? time(record.time) : number(record.score);
}

QString Names::action(Action action)
{
    switch (action) {
    case Action::Left: return tr("Move left");
    case Action::Right: return tr("Move right");
    case Action::SoftDrop: return tr("Soft drop");
    case Action::Clockwise: return tr("Turn");
    case Action::Anticlockwise: return tr("Turn back");
    case Action::HalfTurn: return tr("Turn 180°");
    case Action::Hold: return tr("Hold");
    case Action::HardDrop: return tr("Hard drop");
    case Action::Pause: return tr("Pause");
    case Action::Restart: return tr("Restart");
    case Action::Leave: return tr("Leave");
    case Action::Hint: return tr("Hint");
    case Action::Undo: return tr("Undo");
    case Action::Redo: return tr("Redo");
    case Action::NewBag: return tr("New bag");
    }
    return {};
}

QString Names::clear(const Clear& clear, PieceType piece)
{
    if (clear.spin != Spin::None &&
        (piece != PieceType::T || (clear.spin == Spin::Mini && clear.lines > 2))) {
        const QStringList spins{tr("%1-spin"), tr("%1-spin single"), tr("%1-spin double"),
                                tr("%1-spin triple"), tr("%1-spin quad")};
        return spins.value(clear.lines).arg(letterOf(piece));
    }
    const QStringList plain{{}, tr("Single"), tr("Double"), tr("Triple"), tr("Quad")};
    const QStringList mini{tr("Mini T-spin"), tr("Mini T-spin single"), tr("Mini T-spin double")};
    const QStringList full{tr("T-spin"), tr("T-spin single"), tr("T-spin double"),
                           tr("T-spin triple")};
    const QStringList& names =
        clear.spin == Spin::None ? plain : (clear.spin == Spin::Mini ? mini : full);
    return names.value(clear.lines, plain.last());
}

QString Names::percent(double share, int decimals)
{
    const double least = std::pow(10.0, -decimals);
    const bool isPlain = share <= 0 || share >= 1 - 1e-9;
    return isPlain
               ? QString::number(qRound(100 * share)) + '%'
               : QString::number(std::clamp(100 * share, least, 100 - least), 'f', decimals) + '%';
}

QString Names::time(Time time, bool withMillis)
{
    const qint64 millis = std::max<qint64>(0, toMillis(time));
    const qint64 seconds = millis / 1000;
    const auto padded = [](qint64 value, int digits) {
        return QString::number(value).rightJustified(digits, '0');
    };
    const QString minutes =
        seconds < 3600 ? QString::number(seconds / 60)
                       : QString::number(seconds / 3600) + ':' + padded(seconds / 60 % 60, 2);
    return minutes + ':' + padded(seconds % 60, 2) +
           (withMillis ? '.' + padded(millis % 1000, 3) : QString());
}

QString Names::number(qint64 value)
{
    return QLocale().toString(value);
}

QString Names::decimal(double value, int places)
{
    return QLocale().toString(value, 'f', places);
}

QString Names::score(const std::vector<int>& wins)
{
    QStringList sides;
    for (const int won : wins)
        sides.append(QString::number(won));
    return sides.join(" : ");
}

} // namespace luofang
