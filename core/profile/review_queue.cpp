#include "review_queue.h"

#include "core/book/own_openers.h"
#include "habit_drills.h"

#include <QFileInfo>
#include <QPointer>

namespace luofang {
namespace {

constexpr Millis waitForLock{2000};
/// For drills of a habit.
constexpr int mostGamesSearched = 100;

bool isWaiting(const Roster::Entry& game)
{
    return !game.sums;
}

} // namespace

template <class Done>
auto ReviewQueue::unlessHalted(Done done)
{
    return [halted = m_halted, done = std::move(done)]<class... Results>(Results&&... results) {
        if (!*halted)
            done(std::forward<Results>(results)...);
    };
}

SearchWorker& ReviewQueue::thinker()
{
    const bool isAwaited =
        isAsked() || (m_occasion == Occasion::Drills && m_audit && !m_audit->cards.empty());
    return isAwaited ? m_hurrier : m_idler;
}

template <class Job, class Done>
void ReviewQueue::think(Job job, Done done)
{
    thinker().run(
        [job = std::move(job),
         isIdle = &thinker() == &m_idler](const SearchWorker::Cancelled& cancelled) {
            // Linux heeds no other priority.
            if (isIdle)
                QThread::currentThread()->setPriority(QThread::IdlePriority);
            return job(cancelled);
        },
        std::move(done));
}

ReviewQueue::ReviewQueue(StoredReviews& reviews, DatabaseFile history, QString deckPath)
    : m_reviews(reviews), m_history(std::move(history)), m_deckPath(std::move(deckPath))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &ReviewQueue::goOn);
    connect(&reviews, &StoredReviews::troubleChanged, this, &ReviewQueue::changed);
    connect(&reviews, &StoredReviews::rescued, this, [this](const QString& message) {
        emit rescued(message);
        noteHistoryChanged();
    });
}

ReviewQueue::~ReviewQueue()
{
    halt();
}

void ReviewQueue::setOccasion(Occasion occasion)
{
    if (std::exchange(m_occasion, occasion) == occasion)
        return;
    // Another running copy may have changed what is about to be shown.
    if (occasion == Occasion::Profile)
        m_historyChanged = true;
    if (occasion == Occasion::Drills && m_audit && m_audit->cards.empty())
        m_audit.reset();
    restart();
}

void ReviewQueue::setIdleDelay(std::optional<Millis> delay)
{
    m_idleDelay = delay;
    restart();
}

void ReviewQueue::setOwnNames(const QString& playerName, const QStringList& onlineNames)
{
    const Who who{playerName, onlineNames, m_who.name};
    if (std::exchange(m_who, who) != who)
        restart();
}

void ReviewQueue::setName(const std::optional<QString>& name)
{
    if (std::exchange(m_who.name, name) != name)
        restart();
}

void ReviewQueue::noteHistoryChanged()
{
    m_historyChanged = true;
    restart();
}

Who ReviewQueue::wanted() const
{
    return {m_who.playerName, m_who.onlineNames, isAsked() ? m_who.name : std::nullopt};
}

const Roster* ReviewQueue::roster() const
{
    return m_roster && m_rosterWho == m_who ? &*m_roster : nullptr;
}

ReviewQueue::Step ReviewQueue::nextGameStep() const
{
    if (m_historyChanged || m_rosterWho != wanted())
        return isAsked() || QFileInfo::exists(m_history.path) ? &ReviewQueue::readRoster : nullptr;
    if (!m_roster || !m_trouble.isEmpty() || std::ranges::none_of(m_roster->games, isWaiting))
        return nullptr;
    // Unasked, it spends no time on other people, nor on reviews that cannot be kept.
    const bool isWorthIt = isAsked() || (!m_roster->name && m_reviews.trouble().isEmpty());
    return isWorthIt ? &ReviewQueue::reviewNewestGame : nullptr;
}

ReviewQueue::Step ReviewQueue::nextStep() const
{
    if (m_occasion == Occasion::None || (m_occasion == Occasion::Idle && !m_idleDelay))
        return nullptr;
    const Step forGames = nextGameStep();
    if (m_occasion == Occasion::Command || (m_occasion == Occasion::Profile && forGames != nullptr))
        return forGames;
    if (!m_audit)
        return QFileInfo::exists(m_deckPath) ? &ReviewQueue::readAudit : forGames;
    if (m_audit->cards.empty())
        return forGames;
    return m_audit->games.empty() ? &ReviewQueue::auditAlone : &ReviewQueue::auditNextGame;
}

void ReviewQueue::halt()
{
    *std::exchange(m_halted, std::make_shared<bool>(false)) = true;
    m_timer.stop();
    m_reviewer.reset();
    m_idler.cancel();
    m_hurrier.cancel();
    m_busy = false;
}

void ReviewQueue::restart()
{
    halt();
    if (m_occasion != Occasion::Idle)
        goOn();
    else if (nextStep() != nullptr)
        m_timer.start(*m_idleDelay);
}

void ReviewQueue::goOn()
{
    const Step step = nextStep();
    m_busy = step != nullptr;
    if (m_busy)
        (this->*step)();
    else if (m_occasion != Occasion::None)
        emit finished();
}

void ReviewQueue::fail(const Error& error)
{
    m_trouble = error.message;
    if (error.kind == Error::Kind::Busy && m_occasion != Occasion::Command) {
        m_busy = false;
        m_historyChanged = true;
        m_timer.start(waitForLock);
    } else {
        // No game can be had, so the drills do without.
        if (m_audit)
            m_audit->games.clear();
        goOn();
    }
    emit changed();
}

void ReviewQueue::readRoster()
{
    m_reviews.run([history = m_history, who = wanted()](
                      const ReviewFile& file) { return Roster::read(history, file, who); },
                  unlessHalted([this](Result<Roster> roster) {
                      m_historyChanged = false;
                      m_rosterWho = wanted();
                      m_roster.reset();
                      if (!roster) {
                          fail(roster.error());
                          return;
                      }
                      m_roster = std::move(*roster);
                      m_trouble.clear();
                      goOn();
                      emit changed();
                  }));
}

void ReviewQueue::reviewNewestGame()
{
    Roster::Entry& game =
        *std::find_if(m_roster->games.rbegin(), m_roster->games.rend(), isWaiting);
    const auto prepare = [seat = game.seat.seat](const Replay& replay) -> std::optional<Task> {
        if (seat >= std::ssize(replay.players))
            return std::nullopt;
        const Recording& recording = replay.players[seat].recording;
        return Task{reviewKeyOf(recording), Turns::of(recording), GameSums::ofPlay(replay, seat)};
    };
    review(game.seat.game, prepare, [this, &game](const Task* task) {
        // A game without a replay gets empty sums, and so is not tried again.
        game.sums = task != nullptr ? task->sums : GameSums();
        if (task != nullptr)
            game.sums->takeReview(m_reviewer->moves());
        m_reviews.keepSums(game.seat, task != nullptr ? task->key : ReviewKey::None, *game.sums);
        goOn();
        emit changed();
    });
}

void ReviewQueue::readAudit()
{
    m_reviews.run([history = m_history, path = m_deckPath](
                      const ReviewFile& /*file*/) { return DrillAudit::read(history, path); },
                  unlessHalted([this](Result<DrillAudit> audit) {
                      if (!audit) {
                          fail(audit.error());
                          return;
                      }
                      m_audit = std::move(*audit);
                      goOn();
                  }));
}

void ReviewQueue::auditNextGame()
{
    const auto prepare = [cards = m_audit->cards](const Replay& replay) -> std::optional<Task> {
        const std::optional<DrillAudit::Source> source = findSource(replay, cards);
        if (!source)
            return std::nullopt;
        const Recording& recording = replay.players[source->seat].recording;
        return Task{reviewKeyOf(recording), Turns::of(recording), {}, source->moves};
    };
    review(m_audit->games.back(), prepare, [this](const Task* task) {
        if (task == nullptr) {
            m_audit->games.pop_back();
            goOn();
            return;
        }
        std::vector<SecondOpinion> opinions;
        for (const auto& [id, move] : task->drills) {
            const Judgement& judgement = m_reviewer->moves()[move].judgement;
            opinions.push_back(
                {id, judgement.verdict, judgement.reason.flaw, task->turns.last.mode().id});
        }
        revise(opinions);
    });
}

void ReviewQueue::auditAlone()
{
    // Each batch costs a writing of the deck.
    constexpr std::ptrdiff_t batch = 20;
    const std::vector<DrillCard>& all = m_audit->cards;
    think(
        [cards = std::vector(all.begin(), all.begin() + std::min(batch, std::ssize(all)))](
            const SearchWorker::Cancelled& cancelled) {
            std::vector<SecondOpinion> opinions;
            for (auto card = cards.begin(); card != cards.end() && !cancelled; ++card)
                opinions.push_back(judgeAlone(*card));
            return opinions;
        },
        [this](const std::vector<SecondOpinion>& opinions) { revise(opinions); });
}

void ReviewQueue::revise(const std::vector<SecondOpinion>& opinions)
{
    std::erase_if(m_audit->cards, [&](const DrillCard& card) {
        return std::ranges::find(opinions, card.id, &SecondOpinion::id) != opinions.end();
    });
    m_reviews.run(
        [opinions, path = m_deckPath](const ReviewFile& /*file*/) {
            DrillDeck deck(path);
            const Status status = deck.revise(opinions);
            return std::pair(status, deck.takeNotice());
        },
        [self = QPointer(this),
         proceed = unlessHalted([this] { goOn(); })](const std::pair<Status, QString>& outcome) {
            if (!self)
                return;
            const auto& [status, notice] = outcome;
            if (!status)
                self->m_audit = DrillAudit();
            if (!notice.isEmpty())
                emit self->rescued(notice);
            emit self->drillsRevised(status);
            proceed();
        });
}

void ReviewQueue::review(GameId game, Prepare prepare, Conclude conclude)
{
    const auto prepared = [this, conclude = std::move(conclude)](const std::optional<Task>& task) {
        if (task)
            review(*task, conclude);
        else
            conclude(nullptr);
    };
    m_reviews.run(
        [history = m_history, game](const ReviewFile& /*file*/) {
            // Whoever reads the book first keeps the others waiting, which the idle thread must
            // not.
            playersBook();
            return replayBytes(history, game);
        },
        unlessHalted(
            [this, prepare = std::move(prepare), prepared](const Result<QByteArray>& bytes) {
                if (!bytes) {
                    fail(bytes.error());
                    return;
                }
                think(
                    [prepare, bytes = *bytes](const SearchWorker::Cancelled& cancelled) {
                        const Result<Replay> replay = decodeReplay(bytes);
                        return replay && !cancelled ? prepare(*replay) : std::nullopt;
                    },
                    prepared);
            }));
}

void ReviewQueue::review(const Task& task, const Conclude& conclude)
{
    m_reviews.run(
        [key = task.key](const ReviewFile& file) { return file.moves(key); },
        unlessHalted([this, task, conclude](std::vector<ReviewedMove> stored) {
            m_reviewer = m_reviews.reviewerOf(task.key, task.turns, std::move(stored));
            connect(m_reviewer.get(), &GameReviewer::progressed, this, &ReviewQueue::progressed);
            // Queued, since what follows may destroy the reviewer.
            connect(
                m_reviewer.get(), &GameReviewer::finished, this,
                [finish = unlessHalted([task, conclude] { conclude(&task); })] { finish(); },
                Qt::QueuedConnection);
            if (m_occasion == Occasion::Command)
                m_reviewer->start();
            else
                m_reviewer->start(thinker());
        }));
}

void ReviewQueue::stockDrills(Flaw flaw, const QString& mode,
                              std::function<void(const Result<int>&)> done)
{
    std::vector<StoredSeat> seats;
    if (const Roster* present = roster()) {
        const auto& games = present->games;
        for (auto game = games.rbegin();
             game != games.rend() && std::ssize(seats) < mostGamesSearched; ++game) {
            if (game->sums && game->sums->habits[indexOf(flaw)].moves > 0 &&
                (mode.isEmpty() || game->mode == mode))
                seats.push_back(game->seat);
        }
    }
    m_reviews.run(
        [flaw, seats, history = m_history, path = m_deckPath](const ReviewFile& file) {
            DrillDeck deck(path);
            const Result<int> due = stockHabitDrills(deck, flaw, seats, history, file);
            return std::pair(due, deck.takeNotice());
        },
        [self = QPointer(this),
         done = std::move(done)](const std::pair<Result<int>, QString>& outcome) {
            if (self && !outcome.second.isEmpty())
                emit self->rescued(outcome.second);
            done(outcome.first);
        });
}

} // namespace luofang
