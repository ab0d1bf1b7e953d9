#include "branch_panel.h"

#include "side_panel.h"
#include "ui/kit/dialogs.h"

#include <QShortcut>
#include <QSlider>

namespace luofang {

BranchPanel::BranchPanel(PracticeStage& stage, QWidget* scope)
    : m_sandbox(stage.sandbox()), m_album(new Album(Album::Binding::Rows)),
      m_steps(sideControl<QSlider>("steps")), m_remove(sideControl("removeBranch"))
{
    QLabel* help = makeLabel(TextRole::Muted);
    auto* name = sideControl("nameBranch");
    auto* startHere = sideControl("startHere");
    m_album->setObjectName("branches");
    m_steps->setOrientation(Qt::Horizontal);
    QVBoxLayout* layout = sideColumn(this);
    layout->addWidget(help);
    layout->addWidget(m_album);
    layout->addWidget(m_steps);
    layout->addLayout(sideRow({name, m_remove}));
    layout->addWidget(startHere);
    for (const auto& [keys, by] : {std::pair("Ctrl+PgUp", -1), std::pair("Ctrl+PgDown", 1)}) {
        auto* shortcut = new QShortcut(QKeySequence(keys), scope, [this, way = by] { turn(way); });
        shortcut->setContext(Qt::WidgetWithChildrenShortcut);
    }

    connect(m_album, &Album::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_sandbox.goToBranch(row);
    });
    connect(m_album, &Album::confirmed, &stage, qOverload<>(&QWidget::setFocus));
    connect(m_steps, &QSlider::valueChanged, &m_sandbox, &Sandbox::goToStep);
    connect(name, &QPushButton::clicked, this, &BranchPanel::rename);
    connect(startHere, &QPushButton::clicked, &m_sandbox, &Sandbox::startHere);
    connect(m_remove, &QPushButton::clicked, this, &BranchPanel::remove);
    connect(&m_sandbox, &Sandbox::changed, this, &BranchPanel::refresh);
    connect(&m_sandbox, &Sandbox::branchesChanged, this, &BranchPanel::refresh);
    whenTranslated(this, [=, this] {
        help->setText(tr("A new move after an undo starts a branch."));
        m_album->setAccessibleName(tr("Branches"));
        m_steps->setAccessibleName(tr("Step of the branch"));
        name->setText(tr("Name…"));
        m_remove->setText(tr("Delete"));
        startHere->setText(tr("Start here"));
        startHere->setToolTip(tr("Restart and New bag come back to this position"));
        refresh();
    });
}

QString BranchPanel::nameOf(const PracticeTree::Branch& branch)
{
    return branch.name.isEmpty() ? tr("Branch %1").arg(branch.number) : branch.name;
}

Album::Leaf BranchPanel::leafOf(std::size_t branch) const
{
    const PracticeTree& tree = m_sandbox.tree();
    const PracticeTree::Branch& own = tree.branches()[branch];
    const PracticeStep& last = *own.steps.back();
    Album::Leaf leaf{
        *last.position.board, nameOf(own),
        tr("%n piece(s), attack %1", nullptr, last.tally.pieces).arg(last.tally.attack)};
    if (const auto [other, shared] = tree.nearestTo(branch); shared > 0) {
        leaf.tip =
            tr("Parts from “%1” after %n piece(s)", nullptr, own.steps[shared - 1]->tally.pieces)
                .arg(nameOf(tree.branches()[other]));
    }
    return leaf;
}

void BranchPanel::refresh()
{
    if (!isVisible())
        return;
    const PracticeTree& tree = m_sandbox.tree();
    std::vector<Album::Leaf> leaves;
    leaves.reserve(tree.branches().size());
    for (std::size_t branch = 0; branch < tree.branches().size(); ++branch)
        leaves.push_back(leafOf(branch));
    m_album->setLeaves(std::move(leaves), static_cast<int>(tree.branch()));

    const QSignalBlocker quiet(m_steps);
    m_steps->setMaximum(static_cast<int>(tree.line().size()) - 1);
    m_steps->setValue(static_cast<int>(tree.index()));
    if (m_remove->hasFocus() && tree.branches().size() == 1)
        m_album->setFocus();
    m_remove->setEnabled(tree.branches().size() > 1);
}

void BranchPanel::turn(int by)
{
    const PracticeTree& tree = m_sandbox.tree();
    const std::size_t count = tree.branches().size();
    m_sandbox.goToBranch((tree.branch() + count + by) % count);
}

void BranchPanel::rename()
{
    const std::size_t branch = m_sandbox.tree().branch();
    askForText(
        this, [] { return tr("Name this branch, to keep it:"); },
        m_sandbox.tree().branches()[branch].name, PracticeTree::nameLimit,
        [this](const QString& name) {
            if (!m_sandbox.renameBranch(m_sandbox.tree().branch(), name))
                emit failed(
                    tr("At most %1 branches can have a name.").arg(PracticeTree::mostNamed));
        });
}

void BranchPanel::remove()
{
    const PracticeTree::Branch& branch = m_sandbox.tree().branches()[m_sandbox.tree().branch()];
    const auto drop = [this] { m_sandbox.removeBranch(m_sandbox.tree().branch()); };
    if (branch.name.isEmpty()) {
        drop();
    } else {
        askThen(
            this, [name = branch.name] { return tr("Delete the branch “%1”?").arg(name); },
            [] { return tr("Delete"); }, drop);
    }
}

void BranchPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace luofang
