#pragma once

#include "core/book/build_plan.h"

namespace luofang {

/// Some openers as a trainer uses them: in both hands, and with a planner.
class Repertoire {
public:
    struct Form {
        Opener opener; ///< or its mirror image
        StageTree tree;
    };

    /// The earlier ones are preferred. There must be at least one.
    explicit Repertoire(const std::vector<Opener>& openers);

    [[nodiscard]] const std::vector<Form>& forms() const { return m_forms; }
    [[nodiscard]] const Form& formOf(const Reading& reading) const;
    [[nodiscard]] BuildPlanner& planner() { return m_planner; }

private:
    std::vector<Form> m_forms;
    BuildPlanner m_planner;
};

/// Why a placement is not the opener's.
struct Slip {
    enum class Kind : std::uint8_t {
        WrongPlace,
        NeededHold, ///< the piece has no place yet
        NotSpun,
        SpunEarly,  ///< before its rows were ready
        ShutsOut,   ///< `other` had to come first
        WrongOrder, ///< with the pieces in sight, the rest no longer fits
        BlocksSpin,
        LosesClear,
    };

    Kind kind = Kind::WrongPlace;
    PieceType piece = PieceType::I;
    PieceType other = PieceType::I;
};

/// One attempt at an opener, on one deal. Any form and any order counts that the pieces allow. A
/// copy is a snapshot.
class Rehearsal {
public:
    /// Finds a deal that allows one of the openers, to its end if it can. The setup gives the
    /// rules, the handling, and the seed from which deals are tried.
    Rehearsal(std::shared_ptr<Repertoire> repertoire, Setup setup,
              const std::atomic<bool>* cancelled = nullptr);

    [[nodiscard]] const Setup& setup() const { return m_setup; }
    /// The one that the plan follows.
    [[nodiscard]] const Opener& opener() const { return m_form->opener; }
    /// Takes in a placement, made with so many pieces in sight. A slip changes nothing.
    std::optional<Slip> play(const Placement& placement, int inSight);

    [[nodiscard]] int placed() const { return m_placed; }
    /// Its pictures are complete, though a perfect clear that it is meant for may be still to come.
    [[nodiscard]] bool isSetUp() const { return m_isSetUp; }
    /// All that the opener requires has been done. More may follow.
    [[nodiscard]] bool isBuilt() const;
    /// Nothing more can be done: it is built, or the pieces that came allow no next stage.
    [[nodiscard]] bool isOver() const { return m_plan.moves.empty() && m_plan.spins.empty(); }
    /// Only spins are left, and other pieces may go anywhere that leaves them open.
    [[nodiscard]] bool waitsForSpin() const { return m_plan.moves.empty() && !isOver(); }
    [[nodiscard]] bool aimsAtClear() const;
    [[nodiscard]] bool hasCleared() const { return m_placed > 0 && !m_stack.cleared().firstCell(); }
    /// What is left of the stage in hand, the next move first. The cells are on the board as it is,
    /// as if no more rows would clear.
    [[nodiscard]] std::vector<Placement> outline() const;

private:
    /// A reading, which stops following the book once a piece is stacked beside it.
    struct Line {
        Reading reading;
        bool isFree = false;
    };

    void deal(const Setup& setup);
    void replan();
    [[nodiscard]] BuildPlan planOf(const Line& line) const;
    [[nodiscard]] std::vector<Line> linesAfter(const TracedMove& move) const;
    [[nodiscard]] bool lasts(int inSight) const;
    [[nodiscard]] Slip slipOf(const TracedMove& move) const;
    [[nodiscard]] static bool isComplete(const Line& line);

    std::shared_ptr<Repertoire> m_repertoire;
    const Repertoire::Form* m_form = nullptr;
    Setup m_setup;
    std::vector<PieceType> m_pieces; ///< that are left, a held one first
    Silhouette m_stack;
    std::vector<Line> m_lines;
    BuildPlan m_plan;
    int m_placed = 0;
    bool m_isSetUp = false; ///< some line has been complete
};

} // namespace luofang
