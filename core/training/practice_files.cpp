#include "practice_files.h"

#include "core/formats/board_text.h"
#include "core/formats/setup_fields.h"

#include <map>
#include <numeric>
#include <span>

namespace luofang {
namespace {

constexpr int treeVersion = 1;
constexpr int libraryVersion = 1;
constexpr int mostBranches = 2 * (PracticeTree::mostNamed + PracticeTree::mostUnnamed);
constexpr int mostStoredSteps = mostBranches * StoredTree::stepsKept;
constexpr int anyCount = 1'000'000'000;

void describeExtras(JsonFields& fields, PracticeExtras& extras, const FieldSize& size)
{
    GarbageQueue& queue = extras.waiting;
    std::vector packets(queue.packets.begin(), queue.packets.begin() + queue.size);
    fields.list("waiting", packets, static_cast<int>(queue.packets.size()),
                [&](JsonFields& each, GarbageQueue::Packet& packet) {
                    each.integer("rows", packet.rows, 1, Attack::mostRows);
                    each.integer("hole", packet.hole, 0, size.width - 1);
                });
    queue = {};
    for (const GarbageQueue::Packet& packet : packets) {
        if (packet.rows > 0)
            queue.push(packet);
    }
    fields.text("pattern", extras.pattern, queueLimit);
}

void describeLock(JsonFields& fields, std::optional<Event>& locked, const Rules& rules)
{
    if (fields.isReading() ? !fields.has("placed") : !locked)
        return;
    Piece piece = locked ? locked->piece : Piece{};
    fields.object("placed", [&](JsonFields& f) {
        f.choice("piece", piece.type, {"I", "J", "L", "O", "S", "T", "Z"});
        f.choice("state", piece.rotation, {"0", "R", "2", "L"});
        f.integer("x", piece.origin.x, -4, Board::maxWidth);
        f.integer("y", piece.origin.y, -4, Board::maxHeight);
    });
    const Cells cells = rules.system().cells(piece);
    if (rules.field.emptyBoard().fits(cells))
        locked = Event{.kind = EventKind::Locked, .piece = piece, .cells = cells};
    else
        fields.refuse("placed", QCoreApplication::translate("PracticeFiles", "inside the well"));
}

/// A tree in lists, whose entries name each other by their places.
struct FlatTree {
    struct Step {
        PracticeStep step;
        int setup = 0;
        int after = -1;
    };
    struct Branch {
        int last = 0;
        int number = 1;
        QString name;
    };

    std::vector<Setup> setups;
    std::vector<Step> steps;
    std::vector<Branch> branches;
    int branch = 0;
    int stepsBack = 0; ///< from the end of that branch to the position on the board

    FlatTree() = default;
    explicit FlatTree(const PracticeTree& tree)
        : branch(static_cast<int>(tree.branch())),
          stepsBack(static_cast<int>(tree.line().size() - 1 - tree.index()))
    {
        std::map<const void*, int> places;
        // A shorter branch keeps more of the steps that it shares, so it links them up first.
        std::vector<std::size_t> order(tree.branches().size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {},
                                 [&](std::size_t i) { return tree.branches()[i].steps.size(); });
        branches.resize(order.size());
        for (const std::size_t index : order) {
            const PracticeTree::Branch& each = tree.branches()[index];
            const std::size_t kept =
                std::min<std::size_t>(each.steps.size(), StoredTree::stepsKept);
            int after = -1;
            for (const PracticeTree::Step& step : std::span(each.steps).last(kept)) {
                const auto [setup, isNewSetup] =
                    places.try_emplace(step->setup.get(), static_cast<int>(setups.size()));
                if (isNewSetup)
                    setups.push_back(*step->setup);
                const auto [place, isNew] =
                    places.try_emplace(step.get(), static_cast<int>(steps.size()));
                if (isNew)
                    steps.push_back({*step, setup->second, after});
                after = place->second;
            }
            branches[index] = {after, each.number, each.name};
        }
    }

    void describeStep(JsonFields& fields, Step& each) const
    {
        fields.integer("setup", each.setup, 0, static_cast<int>(setups.size()) - 1);
        fields.integer("after", each.after, -1, static_cast<int>(&each - steps.data()) - 1);
        if (setups.empty())
            return;
        const Rules& rules = setups[each.setup].rules;
        PracticeStep& step = each.step;
        fields.object("position",
                      [&](JsonFields& f) { describePosition(f, step.position, rules.field); });
        if (!step.position.board)
            step.position.board = rules.field.emptyBoard();
        fields.integer("run", step.run, 0, anyCount);
        fields.integer("pieces", step.tally.pieces, 0, anyCount);
        fields.integer("lines", step.tally.lines, 0, anyCount);
        fields.integer("attack", step.tally.attack, 0, anyCount);
        describeExtras(fields, step.extras, rules.field);
        describeLock(fields, step.locked, rules);
    }

    void describe(JsonFields& fields)
    {
        fields.list("setups", setups, mostStoredSteps, describeSetup);
        fields.list("steps", steps, mostStoredSteps,
                    [this](JsonFields& f, Step& each) { describeStep(f, each); });
        fields.list("branches", branches, mostBranches, [this](JsonFields& f, Branch& each) {
            f.integer("last", each.last, 0, static_cast<int>(steps.size()) - 1);
            f.integer("number", each.number, 1, anyCount);
            f.text("name", each.name, PracticeTree::nameLimit);
        });
        fields.integer("branch", branch, 0, static_cast<int>(branches.size()) - 1);
        fields.integer("stepsBack", stepsBack, 0, anyCount);
    }

    [[nodiscard]] PracticeTree tree() const
    {
        if (setups.empty() || steps.empty() || branches.empty())
            return {};
        std::vector<std::shared_ptr<const Setup>> shared;
        shared.reserve(setups.size());
        for (const Setup& setup : setups)
            shared.push_back(std::make_shared<const Setup>(setup));
        std::vector<PracticeTree::Step> made;
        for (Step each : steps) {
            each.step.setup = shared[each.setup];
            if (each.after < 0)
                each.step.locked.reset();
            made.push_back(std::make_shared<const PracticeStep>(std::move(each.step)));
        }
        std::vector<PracticeTree::Branch> lines;
        for (const Branch& each : branches) {
            lines.push_back({{}, each.number, each.name});
            for (int step = each.last; step >= 0; step = steps[step].after)
                lines.back().steps.push_back(made[step]);
            std::ranges::reverse(lines.back().steps);
        }
        const auto index =
            std::max<std::ptrdiff_t>(0, std::ssize(lines[branch].steps) - 1 - stepsBack);
        return {std::move(lines), static_cast<std::size_t>(branch),
                static_cast<std::size_t>(index)};
    }
};

} // namespace

void StoredTree::describe(JsonFields& fields)
{
    fields.version(treeVersion);
    FlatTree flat = fields.isReading() ? FlatTree() : FlatTree(tree);
    flat.describe(fields);
    if (fields.isReading())
        tree = flat.tree();
}

void PositionLibrary::describe(JsonFields& fields)
{
    fields.version(libraryVersion);
    fields.list("positions", entries, capacity, [](JsonFields& each, Entry& entry) {
        each.text("id", entry.id, 64);
        each.text("note", entry.note, noteLimit);
        each.dateTime("savedAt", entry.savedAt, Qt::ISODate);
        each.object("setup", [&](JsonFields& f) { describeSetup(f, entry.setup); });
        if (!entry.setup.position.board)
            entry.setup.position.board = entry.setup.rules.field.emptyBoard();
        describeExtras(each, entry.extras, entry.setup.rules.field);
    });
}

} // namespace luofang
