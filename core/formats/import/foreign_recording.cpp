#include "foreign_recording.h"

#include "core/formats/board_text.h"
#include "core/formats/presets.h"
#include "core/game/script.h"

#include <QCoreApplication>

namespace luofang {
namespace {

Rules nearestRules(const ForeignGame& game, ImportSource source)
{
    const bool isTetrio = source == ImportSource::Tetrio;
    Rules rules = *findRules(isTetrio ? "league" : "modern");
    rules.id = sourceId(source).toStdString();
    rules.name = isTetrio ? "TETR.IO" : "Jstris";
    rules.field.width = game.width;
    rules.field.height = std::min(game.height, Board::maxHeight - rules.field.hiddenRows);
    rules.rotation =
        game.kicks == ForeignKicks::SrsPlus ? RotationKind::SrsPlus : RotationKind::Srs;
    rules.can.previews = std::clamp(game.previews, 0, Abilities::maxPreviews);
    rules.can.hold = game.hasHold;
    rules.can.halfTurn = game.hasHalfTurns;
    rules.scoring.spins = game.spins.cornersOfT != Spin::None;
    rules.scoring.allSpins = game.spins.stuckOthers != Spin::None;
    if (isTetrio && !game.hasLeagueRules) {
        AttackRules& attack = rules.attack;
        attack.surgeFrom = attack.garbageBonus = rules.garbage.openerPieces = 0;
        attack.perfectClear = AttackRules{}.perfectClear;
        attack.perfectClearIsDifficult = false;
    }
    return rules;
}

Mode scriptedMode(const ForeignGame& game)
{
    Mode mode{.fixedSpeed = true, .sharedPieces = true, .ranking = Ranking::None, .scripted = true};
    if (game.kind == ForeignKind::Duel) {
        mode.id = "versus";
        mode.aim = Aim::Attack;
    } else if (game.kind == ForeignKind::Timed) {
        mode.id = "ultra";
    } else if (game.kind == ForeignKind::Sprint) {
        const QString id = "sprint" + QString::number(game.goalLines);
        mode.id = memberOfMode(id) != nullptr ? id.toStdString()
                  : game.goalLines == 40      ? "sprint"
                                              : "marathon";
        mode.goalLines = std::clamp(game.goalLines, 0, 100'000);
        mode.aim = Aim::Speed;
    }
    return mode;
}

/// To the end of its last bag, so that whoever plays on gets whole ones.
std::vector<PieceType> withWholeBags(std::vector<PieceType> pieces)
{
    const auto lastBag = pieces.end() - std::ssize(pieces) % pieceTypeCount;
    const std::vector<PieceType> dealt(lastBag, pieces.end());
    for (const PieceType type : allPieceTypes) {
        if (!dealt.empty() && std::ranges::count(dealt, type) == 0)
            pieces.push_back(type);
    }
    return pieces;
}

Outcome outcomeOf(ForeignEnding ending)
{
    constexpr std::array outcomes{Outcome::ToppedOut, Outcome::Finished, Outcome::Won,
                                  Outcome::Resigned};
    return outcomes[indexOf(ending)];
}

/// Plays the steps into a game of ours, and keeps the inputs.
class Scriptwriter {
public:
    explicit Scriptwriter(const Setup& setup) : m_game(setup) {}

    void write(const std::vector<ForeignStep>& steps)
    {
        for (auto step = steps.begin(); step != steps.end(); ++step) {
            m_at = step->at;
            // The next turn begins with the lock or the last rise, and by then the rows that they
            // took must be gone from those that wait.
            for (auto later = step + 1;
                 std::holds_alternative<ForeignLock>(step->what) && later != steps.end(); ++later) {
                if (const auto* waiting = std::get_if<ForeignWaiting>(&later->what))
                    take(*waiting);
                else if (!std::holds_alternative<ForeignRise>(later->what))
                    break;
            }
            std::visit([this](const auto& what) { take(what); }, step->what);
        }
    }

    Recording finish(const ForeignGame& game)
    {
        m_at = game.end;
        setScore(game.totals.score);
        add(Input::end(m_at, outcomeOf(game.ending)));
        return {m_game.setup(), std::move(m_inputs), m_game.now(), m_game.checksum()};
    }

    [[nodiscard]] const Stats& stats() const { return m_game.stats(); }
    [[nodiscard]] bool isFaithful() const { return m_faithful; }

private:
    void add(const Input& input)
    {
        if (m_game.isOver())
            return;
        m_game.apply(input);
        m_inputs.push_back(input);
    }

    /// Of two states with the same cells, the one that it is in.
    bool moveTo(PieceType type, const Cells& cells)
    {
        const std::optional<Piece> now = m_game.piece();
        const RotationSystem& system = m_game.rules().system();
        if (!now || now->type != type || !m_game.board().fits(cells))
            return false;
        for (std::size_t turns = 0; turns < allRotations.size(); ++turns) {
            Piece piece{type, allRotations[(indexOf(now->rotation) + turns) % allRotations.size()]};
            const Point first = system.cells(piece).front();
            piece.origin = {cells.front().x - first.x, cells.front().y - first.y};
            if (system.cells(piece) != cells)
                continue;
            if (piece != *now)
                add(poseInput(m_at, piece));
            return true;
        }
        return false;
    }

    /// A game that states none keeps the score of our rules.
    void setScore(std::int64_t score)
    {
        if (score > 0 && score != stats().score)
            add({m_at, InputKind::Score,
                 static_cast<int>(std::min<std::int64_t>(score, std::numeric_limits<int>::max()))});
    }

    void take(const ForeignHold& /*hold*/) { add({m_at, InputKind::Swap}); }
    void take(const ForeignMove& move) { moveTo(move.type, move.cells); }
    void take(const ForeignRise& rise) { add({m_at, InputKind::Rise, rise.hole}); }

    void take(const ForeignLock& lock)
    {
        m_faithful &= moveTo(lock.type, lock.cells);
        add(placeInput(m_at, {lock.spin, lock.attack, lock.sent, lock.keys}));
        setScore(lock.score);
    }

    void take(const ForeignAttack& attack)
    {
        const int hole =
            attack.hole.value_or(Random(m_game.state().holeRandom).below(m_game.board().width()));
        // One that was never confirmed must not hold back the rest, for whoever plays on.
        const Time ripeAt =
            attack.ripeAt == never ? m_at + m_game.rules().garbage.delay : attack.ripeAt;
        const Time delay = std::clamp<Time>(ripeAt, m_at, m_at + Attack::longestDelay) - m_at;
        for (int rows = attack.rows; rows > 0; rows -= Attack::mostRows)
            add(Input::of(m_at, {.from = 1,
                                 .rows = rows,
                                 .hole = hole,
                                 .delay = std::chrono::floor<Millis>(delay)}));
    }

    void take(const ForeignWaiting& waiting)
    {
        if (waiting.rows < m_game.state().garbage.rows())
            add({m_at, InputKind::Waiting, waiting.rows});
    }

    Game m_game;
    std::vector<Input> m_inputs;
    Time m_at{};
    bool m_faithful = true;
};

} // namespace

QString sourceId(ImportSource source)
{
    return source == ImportSource::Tetrio ? "tetrio" : "jstris";
}

Result<Recording> recordingOf(const ForeignGame& game, ImportSource source)
{
    Setup setup{nearestRules(game, source), scriptedMode(game)};
    setup.position.queue = withWholeBags(game.sequence);
    if (std::ssize(setup.position.queue) > queueLimit)
        return Error{QCoreApplication::translate("ForeignRecording", "It has more than %1 pieces.")
                         .arg(queueLimit)};

    Scriptwriter writer(setup);
    writer.write(game.steps);
    const Stats stats = writer.stats();
    const ForeignTotals& totals = game.totals;
    if (!writer.isFaithful() || stats.pieces != totals.pieces || stats.lines != totals.lines ||
        stats.attack != totals.attack || stats.sent != totals.sent)
        return Error{QCoreApplication::translate(
            "ForeignRecording", "Its stack or its attacks are larger than Luofang can show.")};
    return writer.finish(game);
}

} // namespace luofang
