#include "names.h"

#include "core/formats/presets.h"

#include <QLocale>
#include <QRegularExpression>

namespace luofang {
namespace {

struct Wording {
    const char* id;
    const char* name;
    const char* summary;
};

// clang-format off
constexpr std::array<Wording, 6> rulesWording{{
    {"modern", QT_TRANSLATE_NOOP("Names", "Modern"), QT_TRANSLATE_NOOP("Names", "Today's standard: hold, hard drop, T-spins and combos.")},
    {"classic", QT_TRANSLATE_NOOP("Names", "Classic"), QT_TRANSLATE_NOOP("Names", "Plain and simple: one way to turn, a point a line.")},
    {"wide", QT_TRANSLATE_NOOP("Names", "Wide"), QT_TRANSLATE_NOOP("Names", "A well 18 wide and 29 deep, at a brisk pace.")},
    {"retro", QT_TRANSLATE_NOOP("Names", "Retro"), QT_TRANSLATE_NOOP("Names", "The 8-bit console game, frame for frame.")},
    {"master", QT_TRANSLATE_NOOP("Names", "Master"), QT_TRANSLATE_NOOP("Names", "The arcade trial: reach level 999 and earn a grade.")},
    {"custom", QT_TRANSLATE_NOOP("Names", "Custom"), QT_TRANSLATE_NOOP("Names", "Rules of your own.")},
}};

constexpr std::array<Wording, 12> modeWording{{
    {"marathon", QT_TRANSLATE_NOOP("Names", "Marathon"), QT_TRANSLATE_NOOP("Names", "Score all you can, for as long as you last.")},
    {"sprint20", QT_TRANSLATE_NOOP("Names", "Sprint 20"), QT_TRANSLATE_NOOP("Names", "Clear 20 lines against the clock.")},
    {"sprint", QT_TRANSLATE_NOOP("Names", "Sprint 40"), QT_TRANSLATE_NOOP("Names", "Clear 40 lines against the clock.")},
    {"sprint100", QT_TRANSLATE_NOOP("Names", "Sprint 100"), QT_TRANSLATE_NOOP("Names", "Clear 100 lines against the clock.")},
    {"ultra", QT_TRANSLATE_NOOP("Names", "Ultra"), QT_TRANSLATE_NOOP("Names", "Score all you can in two minutes.")},
    {"dig", QT_TRANSLATE_NOOP("Names", "Dig 10"), QT_TRANSLATE_NOOP("Names", "Dig through 10 rows of garbage against the clock.")},
    {"dig18", QT_TRANSLATE_NOOP("Names", "Dig 18"), QT_TRANSLATE_NOOP("Names", "Dig through 18 rows of garbage against the clock.")},
    {"dig100", QT_TRANSLATE_NOOP("Names", "Dig 100"), QT_TRANSLATE_NOOP("Names", "Dig through 100 rows of garbage against the clock.")},
    {"zen", QT_TRANSLATE_NOOP("Names", "Zen"), QT_TRANSLATE_NOOP("Names", "No goal and no game over. Just stack.")},
    {"daily", QT_TRANSLATE_NOOP("Names", "Daily"), QT_TRANSLATE_NOOP("Names", "Three minutes with today's pieces, the same for everyone.")},
    {"versus", QT_TRANSLATE_NOOP("Names", "Versus"), QT_TRANSLATE_NOOP("Names", "Fight the computer or a friend.")},
    {"practice", QT_TRANSLATE_NOOP("Names", "Practice"), QT_TRANSLATE_NOOP("Names", "A free board with undo and an engine.")},
}};
// clang-format on

template <class Table>
QString lookUp(const Table& table, const QString& id, const char* Wording::* field)
{
    const auto found = std::ranges::find_if(table, [&](const Wording& w) { return id == w.id; });
    if (found == table.end())
        return field == &Wording::name ? id : QString();
    return Names::tr((*found).*field);
}

} // namespace

QString Names::rules(const QString& id)
{
    return lookUp(rulesWording, id, &Wording::name);
}

QString Names::rules(const Rules& rules)
{
    if (!rules.name.empty())
        return QString::fromStdString(rules.name);
    return Names::rules(isBuiltIn(rules) ? QString::fromStdString(rules.id) : "custom");
}

QString Names::rulesSummary(const QString& id)
{
    return lookUp(rulesWording, id, &Wording::summary);
}

QString Names::mode(const QString& id)
{
    return lookUp(modeWording, id, &Wording::name);
}

QString Names::modeFamily(const QString& id)
{
    static const QRegularExpression goal(R"(\s*\d+\D*$)");
    return mode(id).remove(goal);
}

QString Names::modeSummary(const QString& id)
{
    return lookUp(modeWording, id, &Wording::summary);
}

QString Names::game(const Setup& setup)
{
    return rules(setup.rules) + " · " + mode(QString::fromStdString(setup.mode.id));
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
    }
    return {};
}

QString Names::clear(const Clear& clear)
{
    const QStringList plain{{}, tr("Single"), tr("Double"), tr("Triple"), tr("Quad")};
    const QStringList mini{tr("Mini T-spin"), tr("Mini T-spin single"), tr("Mini T-spin double")};
    const QStringList full{tr("T-spin"), tr("T-spin single"), tr("T-spin double"),
                           tr("T-spin triple")};
    const QStringList& names =
        clear.spin == Spin::None ? plain : (clear.spin == Spin::Mini ? mini : full);
    return names.value(clear.lines, plain.last());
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

} // namespace luofang
