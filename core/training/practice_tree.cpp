#include "practice_tree.h"

#include <algorithm>

namespace luofang {
namespace {

bool isUnnamed(const PracticeTree::Branch& branch)
{
    return branch.name.isEmpty();
}

bool areSameMove(const PracticeStep& a, const PracticeStep& b)
{
    return a.locked && b.locked && a.position == b.position && a.tally.attack == b.tally.attack;
}

} // namespace

PracticeTree::PracticeTree(std::vector<Branch> branches, std::size_t branch, std::size_t index)
    : m_branches(std::move(branches)), m_branch(branch), m_index(index)
{
}

void PracticeTree::add(PracticeStep step)
{
    const Step added = std::make_shared<const PracticeStep>(std::move(step));
    if (m_branches.empty()) {
        m_branches.push_back({{added}});
        return;
    }
    const auto hasMove = [&](const Branch& other) {
        return other.steps.size() > m_index + 1 && other.steps[m_index] == line()[m_index] &&
               areSameMove(*other.steps[m_index + 1], *added);
    };
    if (isAtEnd() && (added->locked || isUnnamed(m_branches[m_branch]))) {
        m_branches[m_branch].steps.push_back(added);
    } else if (const auto known = std::ranges::find_if(m_branches, hasMove);
               known != m_branches.end()) {
        m_branch = hasMove(m_branches[m_branch]) ? m_branch : known - m_branches.begin();
    } else {
        Branch branch{line(), m_branches.back().number + 1};
        branch.steps.resize(m_index + 1);
        branch.steps.push_back(added);
        if (std::ranges::count_if(m_branches, isUnnamed) >= mostUnnamed)
            m_branches.erase(std::ranges::find_if(m_branches, isUnnamed));
        m_branch = m_branches.size();
        m_branches.push_back(std::move(branch));
    }
    ++m_index;
}

void PracticeTree::replaceLast(PracticeStep step)
{
    m_branches[m_branch].steps.back() = std::make_shared<const PracticeStep>(std::move(step));
}

void PracticeTree::goTo(std::size_t branch, std::size_t index)
{
    m_branch = branch;
    m_index = std::min(index, line().size() - 1);
}

bool PracticeTree::rename(std::size_t branch, const QString& name)
{
    const auto named = std::ssize(m_branches) - std::ranges::count_if(m_branches, isUnnamed);
    if (named >= mostNamed && isUnnamed(m_branches[branch]) && !name.isEmpty())
        return false;
    m_branches[branch].name = name.left(nameLimit);
    return true;
}

void PracticeTree::remove(std::size_t branch)
{
    if (m_branches.size() == 1)
        return;
    if (branch == m_branch) {
        const auto [nearest, shared] = nearestTo(branch);
        goTo(nearest, shared == 0 ? 0 : std::min(m_index, shared - 1));
    }
    m_branches.erase(m_branches.begin() + static_cast<std::ptrdiff_t>(branch));
    m_branch -= m_branch > branch ? 1 : 0;
}

std::pair<std::size_t, std::size_t> PracticeTree::nearestTo(std::size_t branch) const
{
    const std::vector<Step>& own = m_branches[branch].steps;
    std::pair<std::size_t, std::size_t> nearest(branch, 0);
    for (std::size_t other = 0; other < m_branches.size(); ++other) {
        const auto shared = static_cast<std::size_t>(
            std::ranges::mismatch(own, m_branches[other].steps).in1 - own.begin());
        if (other != branch && (nearest.first == branch || shared >= nearest.second))
            nearest = {other, shared};
    }
    return nearest;
}

} // namespace luofang
