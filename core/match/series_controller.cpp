#include "series_controller.h"

#include "core/formats/presets.h"
#include "engine_player.h"
#include "program_player.h"

#include <QScopedValueRollback>

namespace luofang {
namespace {

std::unique_ptr<Participant> participantFor(const Entrant& entrant, Seat seat)
{
    switch (entrant.role.kind) {
    case Role::Kind::Person: break;
    case Role::Kind::Engine:
        return std::make_unique<EnginePlayer>(entrant.role.level, entrant.role.pace, seat);
    case Role::Kind::Program: return std::make_unique<ProgramPlayer>(entrant.command, entrant.time);
    case Role::Kind::Recording:
        return std::make_unique<RecordedPlayer>(entrant.name, *entrant.recording);
    }
    return std::make_unique<Person>(entrant.name);
}

} // namespace

SeriesController::SeriesController(QObject* parent) : QObject(parent)
{
    connect(&m_controller, &GameController::gameEnded, this, &SeriesController::onGameEnded);
    connect(&m_controller, &GameController::stateChanged, this,
            [this](GameController::State state) {
                // The end of a round is announced once it is scored.
                if (state != GameController::State::Over)
                    emit changed();
            });
    connect(&m_controller, &GameController::happened, this,
            [this](Seat /*seat*/, const Event& event) {
                if (event.kind == EventKind::Ended && !m_controller.match().isOver())
                    emit changed();
            });
}

SeriesController::~SeriesController() = default;

void SeriesController::reset(std::vector<Entrant> entrants, Series series)
{
    abandon();
    m_entrants = std::move(entrants);
    m_beforeRound = m_series = std::move(series);
    m_opening.reset();
    m_forfeit.clear();
    m_programBroke = false;
}

void SeriesController::begin(const Rules& rules, std::vector<Entrant> entrants, int roundsToWin)
{
    const auto seats = static_cast<int>(entrants.size());
    reset(std::move(entrants), Series::among(seats, roundsToWin));
    m_rules = rules;
    beginRound();
}

void SeriesController::takeUp(const Replay& round, std::vector<Entrant> entrants)
{
    const auto seats = static_cast<int>(entrants.size());
    reset(std::move(entrants), round.series.value_or(Series::among(seats, 1)));
    m_playedAt = round.playedAt;
    load(round);
}

void SeriesController::playOn(const Replay& round, std::vector<Entrant> entrants)
{
    const auto seats = static_cast<int>(entrants.size());
    reset(std::move(entrants), Series::among(seats, 1));
    m_opening = round;
    beginRound();
}

void SeriesController::rematch()
{
    if (m_opening)
        playOn(Replay(*m_opening), m_entrants);
    else
        begin(Rules(m_rules), m_entrants, m_series.roundsToWin);
}

void SeriesController::beginRound()
{
    m_forfeit.clear();
    m_beforeRound = m_series;
    m_playedAt = QDateTime::currentDateTime();
    if (m_opening) {
        load(*m_opening);
        m_controller.markAssisted();
        return;
    }

    seatEveryone();
    m_controller.start(freshSetups());
}

std::vector<Setup> SeriesController::freshSetups() const
{
    Setup setup{.rules = m_rules, .mode = *findMode("versus"), .handling = botHandling};
    setup.seed = freshSeed(setup.mode);
    std::vector<Setup> setups(m_entrants.size(), setup);
    for (Seat seat = 0; seat < people(); ++seat)
        setups[seat].handling = m_handling;
    return setups;
}

void SeriesController::load(const Replay& round)
{
    m_rules = round.players.front().recording.setup.rules;
    std::vector<Seat> recorded;
    for (Seat seat = 0; seat < std::ssize(m_entrants); ++seat) {
        if (m_entrants[seat].role.kind == Role::Kind::Recording)
            recorded.push_back(seat);
    }
    m_controller.load(round.recordings(), recorded);
    for (Seat seat = 0; seat < m_controller.seatCount(); ++seat) {
        if (m_controller.match().isFed(seat))
            continue;
        if (m_opening || m_controller.game(seat).state().scripted)
            m_controller.takeOver(seat);
        m_controller.setHandling(seat < people() ? m_handling : botHandling, seat);
        if (const std::optional<Recording>& whole = m_entrants[seat].recording) {
            std::vector<Input> attacks(whole->inputs.begin() +
                                           std::ssize(round.players[seat].recording.inputs),
                                       whole->inputs.end());
            std::erase_if(attacks, [](const Input& input) {
                return input.kind != InputKind::Attack && input.kind != InputKind::Garbage;
            });
            m_controller.foretell(seat, attacks, whole->end);
        }
    }
}

void SeriesController::callRound()
{
    const auto load = [this](Seat seat) {
        const Game& game = m_controller.game(seat);
        return game.board().stackHeight() + game.state().garbage.rows();
    };
    while (m_controller.isInPlay()) {
        std::optional<Seat> worst;
        for (Seat seat = 0; seat < m_controller.seatCount(); ++seat) {
            if (!m_controller.game(seat).isOver() && (!worst || load(seat) > load(*worst)))
                worst = seat;
        }
        if (!worst)
            return;
        m_controller.resign(*worst);
    }
}

void SeriesController::abandon()
{
    if (m_controller.isInPlay()) {
        const QScopedValueRollback abandoning(m_abandoning, true);
        m_controller.resign();
        callRound();
    }
    m_seated.clear();
    m_controller.stop();
}

void SeriesController::resume()
{
    if (m_controller.state() != GameController::State::Paused)
        return;
    seatEveryone();
    m_controller.resume();
}

void SeriesController::rest()
{
    m_controller.pause();
    m_seated.clear();
}

void SeriesController::setHandling(const Handling& handling)
{
    m_handling = handling;
    for (Seat seat = 0; seat < std::min(people(), m_controller.seatCount()); ++seat)
        m_controller.setHandling(handling, seat);
}

void SeriesController::seatEveryone()
{
    for (auto seat = static_cast<Seat>(m_seated.size()); seat < std::ssize(m_entrants); ++seat) {
        auto made = participantFor(m_entrants[seat], seat);
        Participant* participant = made.get();
        connect(participant, &Participant::changed, this, [this, seat, participant] {
            setName(seat, participant->name());
            emit changed();
        });
        connect(participant, &Participant::forfeited, this,
                [this, participant](const QString& cause) {
                    if (!m_controller.isInPlay() && champion())
                        return;
                    m_forfeit = cause;
                    m_programBroke = participant->isBroken();
                    if (!m_controller.isInPlay())
                        emit changed();
                });
        m_seated.push_back(
            {std::move(made), std::make_unique<SeatDriver>(m_controller, seat, *participant)});
    }
}

void SeriesController::onGameEnded()
{
    if (const auto replay = round())
        emit roundEnded(*replay);
    if (m_abandoning || m_controller.state() != GameController::State::Over)
        return;
    m_series.add(m_controller.match().winner());
    emit roundDecided();
    emit changed();
}

int SeriesController::people() const
{
    return static_cast<int>(std::ranges::count_if(m_entrants, [](const Entrant& entrant) {
        return entrant.role.kind == Role::Kind::Person;
    }));
}

bool SeriesController::arePeopleOut() const
{
    for (Seat seat = 0; m_controller.isInPlay() && seat < people(); ++seat) {
        if (!m_controller.game(seat).isOver())
            return false;
    }
    return m_controller.isInPlay();
}

std::optional<Seat> SeriesController::champion() const
{
    const std::optional<Seat> byScore = m_series.champion();
    return byScore || !m_programBroke ? byScore : 0;
}

bool SeriesController::hasPlacedPieces() const
{
    const int seats = std::min(m_opening ? people() : mostSeats, m_controller.seatCount());
    for (Seat seat = 0; seat < seats; ++seat) {
        const int before =
            m_opening ? playedOut(m_opening->players[seat].recording).stats().pieces : 0;
        if (m_controller.game(seat).stats().pieces > before)
            return true;
    }
    return false;
}

std::optional<Replay> SeriesController::round() const
{
    if (!hasPlacedPieces())
        return std::nullopt;
    return replayOf(m_controller.match(), m_playedAt, m_beforeRound);
}

bool SeriesController::isHalfway() const
{
    return m_controller.state() != GameController::State::Idle && !m_opening &&
           m_series.rounds() > 0 && !champion();
}

std::optional<Replay> SeriesController::unfinished() const
{
    if (!isHalfway())
        return m_controller.isInPlay() ? round() : std::nullopt;
    if (m_controller.isInPlay())
        return replayOf(m_controller.match(), m_playedAt, m_beforeRound);
    // A round that has just ended is stored first, and scored after that.
    if (m_series == m_beforeRound)
        return std::nullopt;
    return replayOf(Match(freshSetups()), QDateTime::currentDateTime(), m_series);
}

Replay SeriesController::replayOf(const Match& match, QDateTime playedAt, Series series) const
{
    Replay replay{.playedAt = std::move(playedAt), .series = std::move(series)};
    for (Seat seat = 0; seat < match.seatCount(); ++seat) {
        const Entrant& entrant = m_entrants[seat];
        replay.players.push_back(
            {entrant.name.left(Replay::nameLimit), match.recording(seat), entrant.role});
    }
    return replay;
}

} // namespace luofang
