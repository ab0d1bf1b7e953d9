#pragma once

#include "core/game/event.h"
#include "core/game/garbage_queue.h"
#include "core/game/setup.h"

#include <QString>

#include <memory>

namespace luofang {

/// What a practice position has beyond a game's own.
struct PracticeExtras {
    GarbageQueue waiting; ///< rises at the next lock that clears nothing
    QString pattern;      ///< that a new bag is drawn from; empty: the randomizer
};

/// A position at the start of a turn on the practice board.
struct PracticeStep {
    /// Counted since the board was opened.
    struct Tally {
        int pieces = 0;
        int lines = 0;
        int attack = 0;
    };

    std::shared_ptr<const Setup> setup; ///< shared by all steps since the opening
    Position position;
    int run = 0; ///< see `Sandbox::Run`
    Tally tally;
    PracticeExtras extras;
    std::optional<Event> locked; ///< what led here, unless an edit did
};

/// Every line of play that has been tried. A new step in the middle of a line starts a branch.
class PracticeTree {
public:
    using Step = std::shared_ptr<const PracticeStep>;
    /// A line from its first step to its last. Branches share the steps before they part.
    struct Branch {
        std::vector<Step> steps;
        int number = 1;
        QString name; ///< empty unless the player gave one
    };

    /// Beyond this many without a name, the oldest of them goes.
    static constexpr int mostUnnamed = 50;
    static constexpr int mostNamed = 100;
    static constexpr int nameLimit = 64;

    PracticeTree() = default;
    /// No branch may be empty, and the place must be on one.
    PracticeTree(std::vector<Branch> branches, std::size_t branch, std::size_t index);

    /// Follows a branch that has already made this placement, if there is one. One with a name
    /// grows only by placements.
    void add(PracticeStep step);
    /// Of the last step of the branch in hand, which must be its own.
    void replaceLast(PracticeStep step);
    void goTo(std::size_t branch, std::size_t index);
    /// False if it would be one name too many.
    bool rename(std::size_t branch, const QString& name);
    /// Drops the steps that no other branch has. The last branch stays.
    void remove(std::size_t branch);

    [[nodiscard]] const std::vector<Branch>& branches() const { return m_branches; }
    [[nodiscard]] std::size_t branch() const { return m_branch; }
    [[nodiscard]] std::size_t index() const { return m_index; }
    [[nodiscard]] const std::vector<Step>& line() const { return m_branches[m_branch].steps; }
    [[nodiscard]] const PracticeStep& step() const { return *line()[m_index]; }
    [[nodiscard]] bool isAtEnd() const { return m_index + 1 == line().size(); }
    /// The other branch that has the most steps in common with one, and how many that is.
    [[nodiscard]] std::pair<std::size_t, std::size_t> nearestTo(std::size_t branch) const;

private:
    std::vector<Branch> m_branches;
    std::size_t m_branch = 0;
    std::size_t m_index = 0;
};

} // namespace luofang
