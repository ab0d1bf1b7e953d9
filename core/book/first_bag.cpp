#include "first_bag.h"

#include "core/engine/placements.h"
#include "tilings.h"

#include <algorithm>

namespace luofang {
namespace {

/// The choice is always between two pieces: `held`, and the first of the queue.
bool buildsFrom(Construction& form, Construction::Made made, std::optional<PieceType> held,
                std::span<const PieceType> queue)
{
    if (made == form.all())
        return true;
    const auto first = queue.empty() ? std::nullopt : std::optional(queue.front());
    for (Construction::Made next = form.nextSteps(made); next != 0; next &= next - 1) {
        const int step = std::countr_zero(next);
        const PieceType type = form.steps()[step].placement.type;
        if ((type == first || type == held) &&
            buildsFrom(form, made | 1U << step, type == held ? first : held,
                       queue.subspan(first ? 1 : 0)))
            return true;
    }
    return false;
}

} // namespace

FirstBag::FirstBag(const Opener& opener) : m_spare(opener.spare)
{
    static const Rules rules = plainSrsRules();
    for (const OpenerStage& stage : opener.stages) {
        if (!stage.isFirst())
            continue;
        for (OpenerSteps& steps : tilingsOf(stage)) {
            m_forms.emplace_back(rules, Silhouette{}, steps);
            std::ranges::transform(steps, steps.begin(), &OpenerStep::mirrored);
            m_forms.emplace_back(rules, Silhouette{}, steps);
        }
    }
    std::erase_if(m_forms, [](Construction& form) { return !form.canFinish(); });
}

bool FirstBag::allows(std::span<const PieceType> queue)
{
    return !queue.empty() && std::ranges::any_of(m_forms, [&](Construction& form) {
        return buildsFrom(form, 0, queue.front(), queue.subspan(1));
    });
}

double FirstBag::chance()
{
    std::vector<PieceType> queue(allPieceTypes.begin(), allPieceTypes.end());
    if (m_spare)
        queue.insert(queue.begin(), *m_spare);
    int bags = 0;
    int allowing = 0;
    do {
        ++bags;
        allowing += allows(queue) ? 1 : 0;
    } while (std::next_permutation(queue.end() - pieceTypeCount, queue.end()));
    return static_cast<double>(allowing) / bags;
}

} // namespace luofang
