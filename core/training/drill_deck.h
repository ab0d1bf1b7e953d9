#pragma once

#include "core/store/json_store.h"
#include "core/store/user_files.h"
#include "drill.h"

#include <QDateTime>

#include <functional>

namespace luofang {

/// A drill and when it comes back.
struct DrillCard {
    QString id; ///< the same for the same position
    Drill drill;
    QDateTime due;
    int passes = 0; ///< in a row, each when it was due
    int failures = 0;
    bool retired = false; ///< a later coach found nothing wrong with the move

    /// A card that was passed this often is learnt, and does not come back.
    static constexpr int passesToLearn = 3;
    static constexpr int mostFailures = 9999;
    /// When something comes back that has now been passed so often.
    static QDateTime dueAfter(int passes, const QDateTime& now);
    [[nodiscard]] bool isLearnt() const { return passes >= passesToLearn; }
    /// An older coach judged it, so it is not served until it has been judged again.
    [[nodiscard]] bool isStale() const { return !retired && drill.engine < engineVersion; }
    [[nodiscard]] bool isDue(const QDateTime& now) const
    {
        return !retired && !isStale() && !isLearnt() && due <= now;
    }
    friend bool operator==(const DrillCard&, const DrillCard&) = default;
};

/// What today's coach says of a stale card's move.
struct SecondOpinion {
    QString id;
    Verdict verdict = Verdict::Best;
    Flaw flaw = Flaw::None;
    std::string mode; ///< if it has come to light
};

/// The player's own mistakes, kept in a file to be tried again. A failed drill goes to the back of
/// those that are due; a passed one returns after a day, then after a week, then no more.
///
/// It touches no file until it is asked to. Each change reads the file afresh under a lock, so
/// several decks and programs may share one.
class DrillDeck {
public:
    /// Beyond this many, learnt cards make way, and then the oldest. Retired ones take no place.
    static constexpr int capacity = 300;

    explicit DrillDeck(QString path = drillsPath());

    /// Reads the file. A missing one is an empty deck, and a damaged one is set aside.
    Status load();
    /// The same, but a damaged one is an error and stays as it is.
    Status peek();
    /// Adds those that the deck does not hold yet, or only as stale or retired cards, and says how
    /// many that was.
    Result<int> add(const std::vector<Drill>& drills,
                    const QDateTime& now = QDateTime::currentDateTimeUtc());
    /// Notes an attempt. Pass `isSound(judgement.verdict)`.
    Status record(const QString& id, bool passed,
                  const QDateTime& now = QDateTime::currentDateTimeUtc());
    Status remove(const QString& id);
    /// Gives stale cards their new verdicts. One that is no longer a mistake retires, with the
    /// verdict that it had.
    Status revise(const std::vector<SecondOpinion>& opinions);

    /// As of the last call above.
    [[nodiscard]] const std::vector<DrillCard>& cards() const { return m_cards; }
    /// The longest due first.
    [[nodiscard]] std::vector<DrillCard>
    due(const QDateTime& now = QDateTime::currentDateTimeUtc()) const;
    [[nodiscard]] std::vector<DrillCard> due(Flaw flaw) const;
    /// Whether `add` would pass it over.
    [[nodiscard]] bool holds(const Drill& drill) const;
    /// What the player should be told, once: that a damaged file was set aside. Else empty.
    QString takeNotice() { return m_file.takeNotice(); }

    static QString idOf(const Drill& drill);

private:
    using Cards = std::vector<DrillCard>;

    Status read(const QByteArray& bytes);
    Status change(const std::function<void(Cards&)>& edit);

    JsonStore m_file;
    Cards m_cards;
};

} // namespace luofang
