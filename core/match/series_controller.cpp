#include "versus_series.h"

#include "core/formats/presets.h"
#include "core/match/bot_seat.h"
#include "core/match/program_seat.h"
#include "core/store/settings_store.h"
#include "versus_names.h"

#include <QScopedValueRollback>

namespace luofang {

VersusSeries::VersusSeries(SettingsStore& settings, QObject* parent)
    : QObject(parent), m_settings(settings)
{
    connect(&m_controller, &GameController::gameEnded, this, &VersusSeries::onGameEnded);
    connect(&m_controller, &GameController::stateChanged, this,
            [this](GameController::State state) {
                // The end of a round is announced once it is scored.
                if (state != GameController::State::Over)
                    emit changed();
            });
    connect(&settings, &SettingsStore::changed, this, [this] {
        m_controller.setHandling(m_settings.get().handling);
        if (isDuel())
            m_controller.setHandling(m_settings.get().handling, opponentSeat);
    });
}

VersusSeries::~VersusSeries() = default;

void VersusSeries::begin()
{
    abandon();
    VersusSettings terms = m_settings.get().versus;
    terms.wins = {};
    setTerms(terms);
    beginRound();
}

void VersusSeries::beginRound()
{
    Setup bots = presetSetup(ruleSetIds().first(), "versus");
    bots.seed = m_terms.roundSeed = freshSeed(bots.mode);
    Setup players = bots;
    bots.handling = botHandling;
    players.handling = m_settings.get().handling;
    m_settings.update([this](Settings& settings) { settings.versus = m_terms; });

    m_forfeit.clear();
    m_playedAt = QDateTime::currentDateTime();
    seatOpponent();
    m_controller.start({players, isDuel() ? players : bots});
}

void VersusSeries::takeUp(const Replay& replay)
{
    abandon();
    const Recording& theirs = replay.players[opponentSeat].recording;
    VersusSettings terms = m_settings.get().versus;
    if (terms.roundSeed != theirs.setup.seed ||
        std::max(terms.wins[0], terms.wins[1]) >= terms.firstTo)
        terms.wins = {};
    if (terms.opponent == OpponentKind::Program && !tbp::checkRules(theirs.setup.rules))
        terms.opponent = OpponentKind::Computer;
    setTerms(terms);
    if (terms.roundSeed == theirs.setup.seed)
        m_programName = replay.players[opponentSeat].name;
    m_playedAt = replay.playedAt;
    m_controller.load({replay.players[0].recording, theirs});
}

void VersusSeries::setTerms(const VersusSettings& terms)
{
    m_terms = terms;
    m_programName.clear();
    m_forfeit.clear();
    m_programBroke = false;
}

void VersusSeries::abandon()
{
    if (m_controller.isInPlay()) {
        const QScopedValueRollback abandoning(m_abandoning, true);
        m_controller.resign();
    }
    m_opponent.reset();
    m_controller.stop();
}

void VersusSeries::resume()
{
    if (m_controller.state() != GameController::State::Paused)
        return;
    seatOpponent();
    m_controller.resume();
}

void VersusSeries::rest()
{
    m_controller.pause();
    m_opponent.reset();
}

void VersusSeries::seatOpponent()
{
    if (m_opponent || isDuel())
        return;
    if (m_terms.opponent == OpponentKind::Computer) {
        m_opponent =
            std::make_unique<BotSeat>(m_controller, opponentSeat, skillOfLevel(m_terms.level));
        return;
    }

    auto seat = std::make_unique<ProgramSeat>(m_controller, opponentSeat, m_terms.program,
                                              Millis{m_terms.programMs});
    const tbp::Host* host = &seat->host();
    if (m_programName.isEmpty())
        m_programName = host->name();
    connect(host, &tbp::Host::ready, this, [this, host] {
        m_programName = host->name();
        emit changed();
    });
    connect(seat.get(), &ProgramSeat::forfeited, this, [this, host](const QString& cause) {
        if (!m_controller.isInPlay() && champion())
            return;
        m_forfeit = cause;
        m_programBroke = host->hasFailed();
        if (!m_controller.isInPlay())
            emit changed();
    });
    m_opponent = std::move(seat);
}

void VersusSeries::onGameEnded()
{
    if (const auto replay = round())
        emit roundEnded(*replay);
    if (m_abandoning || m_controller.state() != GameController::State::Over)
        return;
    if (const auto winner = m_controller.match().winner())
        ++m_terms.wins[*winner];
    emit roundDecided();
    emit changed();
}

QString VersusSeries::name(Seat seat) const
{
    const QString& own = m_settings.get().playerName;
    if (seat != opponentSeat && !own.isEmpty())
        return own;
    if (isDuel())
        return VersusNames::player(seat);
    if (seat != opponentSeat)
        return tr("You");
    if (m_terms.opponent == OpponentKind::Program)
        return m_programName;
    return tr("Computer %1: %2").arg(m_terms.level).arg(VersusNames::level(m_terms.level));
}

std::optional<Seat> VersusSeries::champion() const
{
    for (const Seat seat : {0, opponentSeat}) {
        if (m_terms.wins[seat] >= m_terms.firstTo)
            return seat;
    }
    return m_programBroke ? std::optional{0} : std::nullopt;
}

std::optional<Replay> VersusSeries::round() const
{
    if (m_controller.state() == GameController::State::Idle)
        return std::nullopt;
    const Match& match = m_controller.match();
    if (match.game(0).stats().pieces + match.game(opponentSeat).stats().pieces == 0)
        return std::nullopt;
    return Replay{{{m_settings.get().playerName.left(Replay::nameLimit), match.recording(0)},
                   {name(opponentSeat).left(Replay::nameLimit), match.recording(opponentSeat)}},
                  m_playedAt};
}

} // namespace luofang
