#include "setup_fields.h"

#include "board_text.h"
#include "rule_fields.h"

namespace luofang {
namespace {

void describeMillis(JsonFields& fields, const char* name, Millis& value)
{
    int count = static_cast<int>(value.count());
    fields.integer(name, count, 0, Handling::maxDelay.count());
    value = Millis{count};
}

void describePieces(JsonFields& fields, const char* name, std::vector<PieceType>& pieces, int most)
{
    QString letters = queueText(pieces);
    fields.text(name, letters, most);
    if (const auto parsed = parseQueue(letters))
        pieces = *parsed;
    else
        fields.fail(parsed.error());
}

void describeBoard(JsonFields& fields, std::optional<Board>& board, const FieldSize& size)
{
    if (!fields.isReading() && !board)
        return;
    QString rows = board ? boardRows(*board).join('/') : QString();
    fields.text("board", rows, (Board::maxWidth + 1) * Board::maxHeight);
    if (!fields.isReading() || !fields.has("board"))
        return;
    if (const auto parsed = parseBoard(rows, size))
        board = *parsed;
    else
        fields.fail(parsed.error());
}

/// What was stored before there were revisions names none.
void describeRevision(JsonFields& fields, Revision& revision)
{
    constexpr int first = static_cast<int>(Revision::First);
    int number = fields.isReading() ? first : static_cast<int>(revision);
    fields.integer("revision", number, first, static_cast<int>(Revision::Latest));
    revision = static_cast<Revision>(number);
}

} // namespace

void describeMode(JsonFields& fields, Mode& mode)
{
    fields.text("id", mode.id, 40);
    fields.integer("goalLines", mode.goalLines, 0, 100'000);
    fields.integer("garbageRows", mode.garbageRows, 0, 100'000);
    describeDuration(fields, "timeLimit", mode.timeLimit, longestGame);
    describeDuration(fields, "countdown", mode.countdown, std::chrono::seconds{10});
    fields.boolean("fixedSpeed", mode.fixedSpeed);
    fields.boolean("endless", mode.endless);
    fields.boolean("gravity", mode.gravity);
    fields.boolean("queueOnly", mode.queueOnly);
    fields.boolean("sharedPieces", mode.sharedPieces);
    fields.boolean("daily", mode.daily);
    fields.choice("ranking", mode.ranking, {"none", "score", "time", "endurance"});
    fields.choice("aim", mode.aim, {"score", "speed", "dig", "attack"});
    fields.object("tide", [&tide = mode.tide](JsonFields& f) {
        constexpr Time longest = std::chrono::minutes{10};
        describeDuration(f, "every", tide.every, longest);
        f.integer("percent", tide.percent, 1, 100);
        describeDuration(f, "shortest", tide.shortest, longest);
        tide.shortest = std::max(tide.shortest, Tide{}.shortest);
    });
    fields.integer("messiness", mode.messiness, 0, 100);
    fields.boolean("scripted", mode.scripted);
}

void describeHandling(JsonFields& fields, Handling& handling)
{
    const QStringList initialActions{"off", "tapped", "held"};
    describeMillis(fields, "das", handling.das);
    describeMillis(fields, "arr", handling.arr);
    fields.integer("softDropFactor", handling.softDropFactor, 0, Handling::maxSoftDropFactor);
    describeMillis(fields, "dasCut", handling.dasCut);
    fields.choice("initialTurn", handling.initialTurn, initialActions);
    fields.choice("initialHold", handling.initialHold, initialActions);
    describeMillis(fields, "dropGuard", handling.dropGuard);
}

void describePosition(JsonFields& fields, Position& position, const FieldSize& size)
{
    describeBoard(fields, position.board, size);
    describePieces(fields, "queue", position.queue, queueLimit);

    std::vector<PieceType> held;
    if (position.hold)
        held.push_back(*position.hold);
    describePieces(fields, "hold", held, 1);
    position.hold = held.empty() ? std::nullopt : std::optional{held.front()};

    fields.integer("combo", position.streak.clears, 0, mostPieces);
    fields.boolean("backToBack", position.streak.backToBack);
    fields.integer("chain", position.streak.chain, 0, mostPieces);
    fields.integer("draws", position.draws, 0, 2 * mostPieces);
}

void describeSetup(JsonFields& fields, Setup& setup)
{
    fields.object("rules", [&](JsonFields& f) { describeRules(f, setup.rules); });
    fields.object("mode", [&](JsonFields& f) { describeMode(f, setup.mode); });
    fields.bigInteger("seed", setup.seed);
    if (fields.isReading() || setup.startLevel) {
        int level = setup.startLevel.value_or(0);
        fields.integer("startLevel", level, 0, 9999);
        if (fields.has("startLevel"))
            setup.startLevel = level;
    }
    fields.object("handling", [&](JsonFields& f) { describeHandling(f, setup.handling); });
    fields.object("position",
                  [&](JsonFields& f) { describePosition(f, setup.position, setup.rules.field); });
    describeRevision(fields, setup.revision);
    // An endless game may have begun long before Zen had a best, and is to count for it.
    if (fields.isReading() && setup.mode.id == "zen" && setup.revision < Revision::Third)
        setup.mode.ranking = Ranking::Score;
}

} // namespace luofang
