#include "opener.h"

#include "core/engine/reflection.h"

#include <algorithm>

namespace luofang {

bool OpenerStep::isMadeBy(const Placement& made, RowSet full) const
{
    return isAt(made) && (full & clears) == clears &&
           (placement.spin == Spin::None || made.spin != Spin::None);
}

OpenerStep OpenerStep::restored(RowSet full) const
{
    return {luofang::restored(placement, full), restoredRows(clears, full)};
}

OpenerStep OpenerStep::mirrored() const
{
    return {luofang::mirrored(placement), clears};
}

Silhouette OpenerStage::built() const
{
    Silhouette result = base;
    for (const OpenerStep& step : steps)
        result.add(step.placement.cells);
    return result;
}

Board OpenerStage::picture() const
{
    Board result = base.board();
    for (const OpenerStep& step : steps)
        result.place(step.placement.cells, step.placement.type);
    return result;
}

std::vector<int> Opener::stagesAfter(int stage) const
{
    const Silhouette left = stages[stage].built().cleared();
    std::vector<int> result;
    for (int later = stage + 1; later < std::ssize(stages); ++later) {
        if (stages[later].base == left && !stages[later].isFirst())
            result.push_back(later);
    }
    return result;
}

Opener Opener::mirrored() const
{
    Opener image = *this;
    if (spare)
        image.spare = reflected(*spare);
    for (OpenerStage& stage : image.stages) {
        stage.base = stage.base.mirrored();
        std::ranges::transform(stage.steps, stage.steps.begin(), &OpenerStep::mirrored);
    }
    return image;
}

} // namespace luofang
