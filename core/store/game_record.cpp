#include "game_record.h"

#include "core/formats/presets.h"
#include "core/formats/rule_fields.h"
#include "json_difference.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <span>

namespace luofang {
namespace {

QJsonObject rulesJson(Rules rules)
{
    return JsonFields::write([&](JsonFields& fields) { describeRules(fields, rules); });
}

/// Leaving out the defaults lets rules gain a field without parting old scores from new ones.
QString digestOf(const Rules& rules)
{
    const QJsonDocument json(jsonDifference(rulesJson({}), rulesJson(rules)));
    const QByteArray hash =
        QCryptographicHash::hash(json.toJson(QJsonDocument::Compact), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.left(8).toHex());
}

bool ranks(const GameRecord& record, const Setup& setup)
{
    if (record.assisted || record.opponent || !mayRank(setup))
        return false;
    const bool finished = record.outcome == Outcome::Finished;
    switch (record.ranking) {
    case Ranking::None: return false;
    case Ranking::Time: return finished;
    case Ranking::Endurance: return record.pieces > 0;
    case Ranking::Score: return record.score > 0 && (finished || setup.mode.timeLimit == Time{});
    }
    return false;
}

} // namespace

bool mayRank(const Setup& setup)
{
    const ModeFamily::Member* usual = memberOfMode(QString::fromStdString(setup.mode.id));
    return setup.position == Position{} &&
           (usual == nullptr || usual->mode.messiness == setup.mode.messiness);
}

Category Category::of(const Setup& setup)
{
    return {.rulesDigest = digestOf(setup.rules),
            .mode = QString::fromStdString(setup.mode.id),
            .day = setup.mode.daily ? static_cast<int>(setup.seed % 100'000'000) : 0};
}

GameRecord GameRecord::of(const Replay& replay)
{
    const Replay::Player& player = replay.players.front();
    const Game game = playedOut(player.recording);
    const Stats& stats = game.result();
    const Rules& rules = game.rules();

    GameRecord record;
    record.playedAt = replay.playedAt.isValid() ? replay.playedAt : QDateTime::currentDateTime();
    record.name = player.name;
    for (const Replay::Player& other : std::span(replay.players).subspan(1))
        record.opponent = record.opponent ? *record.opponent + ", " + other.name : other.name;
    record.category = Category::of(game.setup());
    record.rules = QString::fromStdString(rules.id);
    if (!isBuiltIn(rules))
        record.rulesName = QString::fromStdString(rules.name.empty() ? rules.id : rules.name);
    record.ranking = game.mode().ranking;
    record.assisted = stats.assisted;
    if (game.isOver())
        record.outcome = game.state().outcome;
    record.score = stats.score;
    record.lines = stats.lines;
    record.level = stats.level;
    record.lowestLevel = stats.lowestLevel;
    record.pieces = stats.pieces;
    record.keys = stats.keys;
    record.attack = stats.attack;
    record.time = std::max(game.clock(), Time{});
    record.grade = QString::fromStdString(game.grade());
    record.splits = stats.splits;
    record.ranked = ranks(record, game.setup());
    return record;
}

double GameRecord::piecesPerSecond() const
{
    return time > Time{} ? pieces / std::chrono::duration<double>(time).count() : 0;
}

double GameRecord::keysPerPiece() const
{
    return pieces > 0 ? static_cast<double>(keys) / pieces : 0;
}

} // namespace luofang
