#include "tbp_host.h"

#include <QFileInfo>

namespace luofang::tbp {
namespace {

// A bot that has only just started may have no move yet, so an empty answer is asked again.
constexpr Millis askAgainAfter{10};
constexpr Millis givesUpAfter{500};
constexpr qsizetype longestName = 32;

double secondsOf(Millis time)
{
    return std::chrono::duration<double>(time).count();
}

} // namespace

Status checkRules(const Rules& rules)
{
    const bool srs = rules.rotation == RotationKind::Srs || rules.rotation == RotationKind::SrsPlus;
    if (rules.field.emptyBoard() != Board{} || !srs || !rules.can.hold || rules.can.previews < 1 ||
        rules.spawn.randomState) {
        return Error{Host::tr("The Tetris Bot Protocol needs rules with a field of 10 by 40 cells, "
                              "SRS turns, hold and a preview.")};
    }
    return Done{};
}

Start positionOf(const Game& game)
{
    const GameState& state = game.state();
    Start position{.board = state.board, .queue = game.piecesInSight(), .streak = state.streak};
    // No field says that hold is spent. With a twin in hold, either choice places this piece.
    position.hold = state.holdUsed ? state.piece.type : state.hold;
    if (game.rules().randomizer == RandomizerKind::Bag)
        position.bag = state.randomizer.bagLeft();
    return position;
}

Host::Host(Patience patience, QObject* parent) : QObject(parent), m_patience(patience)
{
    m_thinking.setSingleShot(true);
    m_thinking.setTimerType(Qt::PreciseTimer);
    m_deadline.setSingleShot(true);
    connect(&m_thinking, &QTimer::timeout, this, &Host::ask);
    connect(&m_deadline, &QTimer::timeout, this, &Host::onTimeOut);
    connect(&m_program, &Program::received, this, &Host::onMessage);
    connect(&m_program, &Program::failed, this, &Host::dismiss);
}

void Host::launch(const QString& command, RandomizerKind randomizer)
{
    m_name = excerpt(QFileInfo(Program::split(command).value(0)).fileName(), longestName);
    m_offer.randomizer = randomizer == RandomizerKind::Bag       ? "seven_bag"
                         : randomizer == RandomizerKind::Uniform ? "uniform"
                                                                 : "unknown";
    m_deadline.start(m_patience.launch);
    m_program.start(command);
}

void Host::think(const Start& position, Millis time)
{
    if (m_asked || m_thinking.isActive())
        stop();
    m_waiting = Question{position, time};
    proceed();
}

void Host::stop()
{
    m_waiting.reset();
    m_thinking.stop();
    m_stopping = true;
    proceed();
}

void Host::suspend()
{
    if (ProcessGroup::canSuspend)
        m_program.setSuspended(true);
    else
        stop();
}

void Host::dismiss(const QString& cause)
{
    if (hasFailed())
        return;
    quit({});
    emit failed(cause);
}

void Host::quit(Millis grace)
{
    m_stage = Stage::Gone;
    m_thinking.stop();
    m_deadline.stop();
    if (grace > Millis{})
        m_program.quit(grace);
    else
        m_program.kill();
}

void Host::onMessage(const Message& message)
{
    if (const auto* refusal = std::get_if<Refusal>(&message)) {
        dismiss(tr("It refused to play, giving the reason “%1”.").arg(excerpt(refusal->reason)));
    } else if (const auto* info = std::get_if<Info>(&message);
               info != nullptr && m_stage == Stage::AwaitingInfo) {
        if (const QString name = excerpt(info->name, longestName); !name.isEmpty())
            m_name = name;
        m_stage = Stage::AwaitingReady;
        m_program.send(m_offer);
    } else if (std::holds_alternative<Ready>(message) && m_stage == Stage::AwaitingReady) {
        m_stage = Stage::Ready;
        m_deadline.stop();
        proceed();
        emit ready();
    } else if (const auto* suggestion = std::get_if<Suggestion>(&message);
               suggestion != nullptr && m_asked) {
        onSuggestion(*suggestion);
    }
}

void Host::onSuggestion(const Suggestion& suggestion)
{
    m_asked = false;
    m_deadline.stop();
    if (m_stopping) {
        proceed();
        return;
    }
    if (suggestion.moves.empty()) {
        if (!m_sinceEmpty.isValid())
            m_sinceEmpty.start();
        if (!m_sinceEmpty.hasExpired(givesUpAfter.count())) {
            m_thinking.start(askAgainAfter);
            return;
        }
        stop();
    }
    emit suggested(suggestion);
}

void Host::onTimeOut()
{
    dismiss(isReady() ? tr("It did not answer within %1 s.").arg(secondsOf(m_patience.answer))
                      : tr("It was not ready within %1 s. Does it speak the Tetris Bot Protocol?")
                            .arg(secondsOf(m_patience.launch)));
}

// Messages carry no ids, so nothing is sent while an answer is due: it could be taken for the
// answer to the next question.
void Host::proceed()
{
    if (!isReady() || m_asked)
        return;
    m_program.setSuspended(false);
    if (std::exchange(m_stopping, false) && std::exchange(m_known, std::nullopt))
        m_program.send(Stop{});
    if (!m_waiting)
        return;

    const Question question = *std::exchange(m_waiting, std::nullopt);
    if (!carryOn(question.position)) {
        if (m_known)
            m_program.send(Stop{});
        m_program.send(question.position);
    }
    m_known = question.position;
    m_played.reset();
    m_sinceEmpty.invalidate();
    m_thinking.start(question.time);
}

// Sends the last move and the pieces that it revealed, if those alone lead to this position.
bool Host::carryOn(const Start& position)
{
    if (!m_known || !m_played)
        return false;
    Start expected = *m_known;
    if (!expected.play(*m_played))
        return false;
    const std::size_t alreadyKnown = expected.queue.size();
    for (std::size_t i = alreadyKnown; i < position.queue.size(); ++i)
        expected.reveal(position.queue[i]);
    if (expected != position)
        return false;

    m_program.send(Play{*m_played});
    for (std::size_t i = alreadyKnown; i < position.queue.size(); ++i)
        m_program.send(NewPiece{position.queue[i]});
    return true;
}

void Host::ask()
{
    m_asked = true;
    m_deadline.start(m_patience.answer);
    m_program.send(Suggest{});
}

} // namespace luofang::tbp
