#include "line_up.h"

#include "core/engine/player.h"
#include "core/formats/presets.h"
#include "core/formats/tbp/tbp_host.h"
#include "ui/kit/seal_words.h"
#include "ui/text/names.h"
#include "versus_names.h"

#include <QFileInfo>

namespace luofang {
namespace {

Entrant programOf(const VersusSettings& choice)
{
    const QString file = QFileInfo(tbp::Program::split(choice.program).value(0)).fileName();
    return {{Role::Kind::Program}, file, choice.program, Millis{choice.programMs}};
}

Entrant computerOf(const VersusSettings& choice)
{
    return {{Role::Kind::Engine, choice.level, choice.pace}};
}

} // namespace

std::vector<Entrant> LineUp::of(const VersusSettings& choice)
{
    if (choice.opponent == OpponentKind::Human)
        return std::vector<Entrant>(2);
    if (choice.opponent == OpponentKind::Program)
        return {{}, programOf(choice)};
    std::vector<Entrant> entrants(choice.computers + 1, computerOf(choice));
    if (!choice.watches)
        entrants.front() = {};
    return entrants;
}

std::vector<Entrant> LineUp::of(const Replay& round, const VersusSettings& choice)
{
    const bool canRunProgram = choice.opponent == OpponentKind::Program &&
                               round.players.size() == 2 &&
                               tbp::checkRules(round.players.back().recording.setup.rules);
    std::vector<Entrant> entrants(1);
    for (std::size_t seat = 1; seat < round.players.size(); ++seat) {
        const auto& [name, recording, role] = round.players[seat];
        // A round from before there were roles is played against whoever the settings name.
        const bool isFriend =
            round.series ? role.kind == Role::Kind::Person : choice.opponent == OpponentKind::Human;
        if (isFriend && seat == 1) {
            entrants.emplace_back();
        } else if (canRunProgram && (!round.series || role.kind == Role::Kind::Program)) {
            entrants.push_back(programOf(choice));
            entrants.back().name = name;
        } else {
            entrants.push_back(role.kind == Role::Kind::Engine && role.level > 0
                                   ? Entrant{role}
                                   : computerOf(choice));
        }
    }
    return entrants;
}

Rules LineUp::rulesOf(const VersusSettings& choice)
{
    const Result<Rules> rules = findOrLoadRules(choice.rules);
    return rules ? *rules : *findRules(ruleSetIds().first());
}

QString LineUp::storedName(const std::vector<Entrant>& entrants, Seat seat,
                           const Settings& settings)
{
    const Role& role = entrants[seat].role;
    if (role.kind == Role::Kind::Person)
        return seat == 0 ? settings.playerName : Names::player(seat);
    if (role.kind != Role::Kind::Engine)
        return entrants[seat].name;
    const auto isEngine = [](const Entrant& entrant) {
        return entrant.role.kind == Role::Kind::Engine;
    };
    if (std::ranges::count_if(entrants, isEngine) == 1)
        return VersusNames::computer(role.level);
    const auto before = std::count_if(entrants.begin(), entrants.begin() + seat, isEngine);
    return tr("Computer %1").arg(QChar(static_cast<int>('A' + before)));
}

QString LineUp::sealOf(const Role& role)
{
    const bool hasLevel = role.kind == Role::Kind::Engine && role.level >= lowestBotLevel &&
                          role.level <= highestBotLevel;
    return hasLevel ? seal_words::opponents[role.level - lowestBotLevel] : QString();
}

QString LineUp::shownName(const SeriesController& series, Seat seat)
{
    const QString& name = series.entrants()[seat].name;
    if (!name.isEmpty())
        return name;
    return seat == 0 && series.people() == 1 ? tr("You") : Names::player(seat);
}

} // namespace luofang
