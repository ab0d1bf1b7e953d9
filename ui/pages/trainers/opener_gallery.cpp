#include "opener_gallery.h"

#include "core/book/first_bag.h"
#include "core/formats/presets.h"
#include "core/store/user_files.h"
#include "opener_sheet.h"
#include "ui/kit/column_scroller.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/seal_words.h"
#include "ui/pages/practice/album.h"
#include "ui/pages/practice/side_panel.h"
#include "ui/text/names.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QKeyEvent>

namespace luofang {

OpenerGallery::OpenerGallery(TrainingLog& log, QWidget* parent)
    : Page(parent), m_log(log), m_own(ownOpenersPath()), m_book(playersBook()),
      m_album(new Album(Album::Binding::Leaves)), m_sheet(new OpenerSheet), m_isMine(new QCheckBox),
      m_ownButtons(new QWidget), m_mine(makeButton("whicheverFits")), m_weak(makeButton("weakOnes"))
{
    QLabel* title = makeLabel(TextRole::Title);
    QPushButton* pasted = makeButton("pasteOpener");
    QPushButton* back = makeButton("back");
    m_album->setObjectName("openers");
    auto* layout = new QVBoxLayout(this);
    auto* header = new QHBoxLayout;
    auto* columns = new QHBoxLayout;
    auto* ways = new QHBoxLayout;
    layout->addLayout(header);
    layout->addLayout(ways);
    layout->addLayout(columns, 1);
    header->addWidget(title, 1);
    header->addWidget(pasted);
    header->addWidget(back);
    ways->addWidget(m_mine);
    ways->addWidget(m_weak);
    ways->addStretch();
    columns->addWidget(m_album, 1);
    columns->addWidget(makeSide());
    takeAnySize(*this);
    setFocusProxy(m_album);
    addButtonKeys(this, pasted, {QKeySequence("Ctrl+V")});

    connect(back, &QPushButton::clicked, this, &Page::left);
    connect(pasted, &QPushButton::clicked, this,
            [this] { paste(QApplication::clipboard()->text()); });
    connect(m_mine, &QPushButton::clicked, this, &OpenerGallery::mineChosen);
    connect(m_weak, &QPushButton::clicked, this, &OpenerGallery::weakChosen);
    connect(m_album, &Album::currentRowChanged, this, &OpenerGallery::showCurrent);
    connect(m_album, &Album::confirmed, this, [this] { emit chosen(currentId()); });
    connect(m_album, &Album::doubleClicked, this, [this] { emit chosen(currentId()); });
    whenTranslated(this, [=, this] {
        title->setText(tr("Openers"));
        pasted->setText(tr("Paste a fumen…"));
        back->setText(tr("Back"));
        m_album->setAccessibleName(title->text());
        m_mine->setText(tr("Whichever of mine fits"));
        m_mine->setToolTip(tr("Build whichever of your openers suits each bag."));
        m_weak->setToolTip(tr("Those of your openers that are due, the weakest first."));
        showLeaves(m_album->currentRow());
    });
}

QWidget* OpenerGallery::makeSide()
{
    QPushButton* train = makeButton("train");
    QPushButton* name = makeButton("renameOpener");
    QPushButton* drop = makeButton("removeOpener");
    train->setDefault(true);
    m_isMine->setObjectName("mine");
    sideColumn(m_ownButtons)->addLayout(sideRow({name, drop}));
    m_side = makeCard();
    auto* layout = new QVBoxLayout(m_side);
    layout->addWidget(new ColumnScroller(m_sheet), 1);
    layout->addWidget(m_isMine);
    layout->addWidget(m_ownButtons);
    layout->addWidget(train);

    connect(train, &QPushButton::clicked, this, [this] { emit chosen(currentId()); });
    connect(name, &QPushButton::clicked, this, &OpenerGallery::rename);
    connect(drop, &QPushButton::clicked, this, &OpenerGallery::remove);
    connect(m_isMine, &QCheckBox::clicked, this,
            [this](bool isMine) { setMine(currentId(), isMine); });
    whenTranslated(this, [=, this] {
        train->setText(tr("Train"));
        name->setText(tr("Name…"));
        drop->setText(tr("Delete"));
        m_isMine->setText(tr("One of mine"));
    });
    return m_side;
}

const Opener& OpenerGallery::current() const
{
    return m_book->openers()[std::max(0, m_album->currentRow())];
}

const OpenerYield& OpenerGallery::yieldOfOpener(const Opener& opener)
{
    const auto [yield, isNew] = m_yields.try_emplace(opener.id);
    if (isNew)
        yield->second = yieldOf(opener, *findRules("modern"));
    return yield->second;
}

std::optional<double> OpenerGallery::chanceOf(const Opener& opener) const
{
    const auto chance = m_chances.find(opener.id);
    return chance == m_chances.end() ? std::nullopt : std::optional(chance->second);
}

void OpenerGallery::weighNext()
{
    const auto next = std::ranges::find_if(
        m_book->openers(), [this](const Opener& opener) { return !chanceOf(opener); });
    if (next == m_book->openers().end())
        return;
    m_worker.run([opener = *next](const auto&) { return FirstBag(opener).chance(); },
                 [this, id = next->id](double chance) {
                     m_chances[id] = chance;
                     showLeaves(m_album->currentRow());
                     weighNext();
                 });
}

void OpenerGallery::open()
{
    const Status status = m_own.loadAndMend();
    emit stored(status, m_own.takeNotice());
    showBook(currentId());
}

void OpenerGallery::showBook(const QString& id)
{
    m_book = playersBook();
    const Opener* opener = m_book->opener(id.toStdString());
    showLeaves(opener == nullptr ? 0 : static_cast<int>(opener - m_book->openers().data()));
    weighNext();
}

void OpenerGallery::showLeaves(int row)
{
    std::vector<Album::Leaf> leaves;
    int mine = 0;
    int due = 0;
    for (const Opener& opener : m_book->openers()) {
        const OpenerRecord record = m_log.get().opener(QString::fromStdString(opener.id));
        const OpenerYield& yield = yieldOfOpener(opener);
        const std::optional<double> chance = chanceOf(opener);
        Album::Leaf leaf{opener.stages.front().picture(), openerName(opener.id),
                         tr("%1 · sends %2")
                             .arg(chance ? Names::percent(*chance) : "…",
                                  Names::number(yield.attack + yield.clearAttack))};
        leaf.tip = leaf.title;
        if (record.isMine) {
            leaf.seal = record.isLearnt() ? seal_words::solved : seal_words::mine;
            leaf.sealMeaning = record.isLearnt() ? tr("learnt") : tr("One of mine");
            ++mine;
            due += record.isDue(QDateTime::currentDateTimeUtc()) ? 1 : 0;
        }
        leaves.push_back(std::move(leaf));
    }
    m_album->setLeaves(std::move(leaves), std::max(0, row));
    m_mine->setEnabled(mine > 0);
    m_weak->setEnabled(due > 0);
    m_weak->setText(tr("Weak ones (%1)").arg(due));
    showCurrent();
}

void OpenerGallery::showCurrent()
{
    const OpenerRecord record = m_log.get().opener(currentId());
    m_sheet->showOpener(current(), yieldOfOpener(current()), chanceOf(current()), record);
    m_isMine->setChecked(record.isMine);
    m_ownButtons->setVisible(OwnOpeners::isOwn(current().id));
}

void OpenerGallery::setMine(const QString& id, bool isMine)
{
    emit stored(m_log.change([&](TrainingRecord& kept) { kept.editOpener(id).isMine = isMine; }));
    showLeaves(m_album->currentRow());
}

bool OpenerGallery::changeOwn(const QString& id, const std::function<void(Entries&)>& edit)
{
    const Status status = m_own.change([&](OwnOpeners& own) { edit(own.entries); });
    emit stored(Done{}, m_own.takeNotice());
    m_album->setFocus();
    showBook(id);
    if (!status)
        showMessage(this, status.error().message);
    return static_cast<bool>(status);
}

void OpenerGallery::paste(const QString& text)
{
    const Result<OwnOpeners::Entry> entry = OwnOpeners::entryOf(text);
    if (!entry) {
        showMessage(this, tr("Copy the fumen of an opener, or a link to it, and paste it here.") +
                              '\n' + entry.error().message);
    } else if (m_book->opener(entry->id.toStdString()) != nullptr) {
        showBook(entry->id);
    } else if (std::ssize(m_own.get().entries) >= OwnOpeners::capacity) {
        showMessage(
            this,
            tr("You can have %1 openers of your own. Delete one first.").arg(OwnOpeners::capacity));
    } else {
        askForText(
            this, [] { return tr("The opener's name:"); }, entry->name, OwnOpeners::nameLimit,
            [this, added = *entry](const QString& name) {
                const bool isKept = changeOwn(added.id, [&](Entries& entries) {
                    std::erase_if(entries, [&](const auto& each) { return each.id == added.id; });
                    if (std::ssize(entries) < OwnOpeners::capacity)
                        entries.insert(entries.begin(), added)->name = name;
                });
                if (isKept)
                    setMine(added.id, true);
            });
    }
}

void OpenerGallery::rename()
{
    askForText(
        this, [] { return tr("The opener's name:"); }, QString::fromStdString(current().name),
        OwnOpeners::nameLimit,
        [this, id = currentId()](const QString& name) {
            changeOwn(id, [&](Entries& entries) {
                for (OwnOpeners::Entry& entry : entries)
                    entry.name = entry.id == id ? name : entry.name;
            });
        });
}

void OpenerGallery::remove()
{
    askThen(
        this, [id = current().id] { return tr("Delete the opener “%1”?").arg(openerName(id)); },
        [] { return tr("Delete"); },
        [this, id = currentId()] {
            emit stored(m_log.change([&](TrainingRecord& kept) {
                std::erase_if(kept.openers,
                              [&](const OpenerRecord& each) { return each.id == id; });
            }));
            changeOwn(id, [&](Entries& entries) {
                std::erase_if(entries, [&](const auto& entry) { return entry.id == id; });
            });
        });
}

void OpenerGallery::keyPressEvent(QKeyEvent* event)
{
    takeEnterOrEscape(*event);
}

void OpenerGallery::resizeEvent(QResizeEvent* /*event*/)
{
    const double scale = growTextWith(*this);
    const int gap = width() < 720 || height() < 500 ? 8 : 16;
    const int side = std::max(gap, (width() - qRound(1300 * scale)) / 2);
    layout()->setContentsMargins(side, gap, side, gap);
    layout()->setSpacing(gap * 3 / 4);
    m_side->layout()->setContentsMargins(gap, gap, gap, gap);
    m_side->setFixedWidth(std::min(qRound(320 * scale), width() * 38 / 100));
}

} // namespace luofang
