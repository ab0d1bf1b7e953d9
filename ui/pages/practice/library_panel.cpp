#include "library_panel.h"

#include "core/store/user_files.h"
#include "side_panel.h"
#include "ui/kit/dialogs.h"
#include "ui/text/names.h"

#include <QUuid>

namespace luofang {

LibraryPanel::LibraryPanel(PracticeStage& stage, QWidget* scope)
    : m_stage(stage), m_file(positionsPath()), m_help(makeLabel(TextRole::Muted)),
      m_album(new Album(Album::Binding::Rows)), m_buttons(new QWidget)
{
    auto* keep = sideControl("savePosition");
    auto* load = sideControl("openPosition");
    auto* note = sideControl("notePosition");
    auto* drop = sideControl("removePosition");
    m_album->setObjectName("positions");
    for (QWidget* button : {load, note, drop})
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    sideColumn(m_buttons)->addLayout(sideRow({load, note, drop}));
    QVBoxLayout* layout = sideColumn(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{keep, m_help, m_album, m_buttons})
        layout->addWidget(widget);
    addButtonKeys(scope, keep, {QKeySequence("Ctrl+S")});

    connect(keep, &QPushButton::clicked, this, &LibraryPanel::save);
    connect(load, &QPushButton::clicked, this, &LibraryPanel::open);
    connect(m_album, &Album::confirmed, this, &LibraryPanel::open);
    connect(m_album, &Album::doubleClicked, this, &LibraryPanel::open);
    connect(note, &QPushButton::clicked, this, &LibraryPanel::editNote);
    connect(drop, &QPushButton::clicked, this, &LibraryPanel::remove);
    whenTranslated(this, [=, this] {
        keep->setText(tr("Save this position…"));
        load->setText(tr("Open"));
        note->setText(tr("Note…"));
        drop->setText(tr("Delete"));
        m_help->setText(tr("Positions that you save collect here, with their pieces and rules."));
        m_album->setAccessibleName(tr("Saved positions"));
        refresh(m_album->currentRow());
    });
}

const PositionLibrary::Entry& LibraryPanel::current() const
{
    return m_file.get().entries[std::max(0, m_album->currentRow())];
}

void LibraryPanel::report(const Status& status)
{
    if (const QString notice = m_file.takeNotice(); !status || !notice.isEmpty())
        emit failed(status ? notice : status.error().message);
    refresh(m_album->currentRow());
}

void LibraryPanel::change(const std::function<void(Entries&)>& edit)
{
    report(m_file.change([&](PositionLibrary& library) { edit(library.entries); }));
}

void LibraryPanel::refresh(int row)
{
    std::vector<Album::Leaf> leaves;
    for (const PositionLibrary::Entry& entry : m_file.get().entries) {
        const QString day = entry.savedAt.toLocalTime().date().toString(Qt::ISODate);
        leaves.push_back({*entry.setup.position.board,
                          entry.note.isEmpty() ? Names::rules(entry.setup.rules) : entry.note, day,
                          entry.note});
    }
    if (leaves.empty() && isAncestorOf(window()->focusWidget()))
        m_stage.setFocus();
    m_help->setVisible(leaves.empty());
    m_album->setHidden(leaves.empty());
    m_buttons->setHidden(leaves.empty());
    m_album->setLeaves(std::move(leaves), std::max(0, row));
}

void LibraryPanel::save()
{
    emit saveRequested();
    const auto isFull = [this](const Entries& entries) {
        const bool full = std::ssize(entries) >= PositionLibrary::capacity;
        if (full)
            emit failed(tr("The library holds %1 positions. Delete one first.")
                            .arg(PositionLibrary::capacity));
        return full;
    };
    if (isFull(m_file.get().entries))
        return;
    const Sandbox& sandbox = m_stage.sandbox();
    PositionLibrary::Entry entry{QUuid::createUuid().toString(QUuid::WithoutBraces),
                                 {},
                                 QDateTime::currentDateTimeUtc(),
                                 sandbox.setup(),
                                 sandbox.extras()};
    // A pattern tells of the pieces at the start of its run.
    if (sandbox.tree().step().locked)
        entry.extras.pattern.clear();
    askForText(
        this, [] { return tr("A note on this position:"); }, {}, PositionLibrary::noteLimit,
        [=, this](const QString& note) {
            change([&](Entries& entries) {
                if (!isFull(entries))
                    entries.insert(entries.begin(), entry)->note = note;
            });
            m_album->setCurrentRow(0);
        });
}

void LibraryPanel::open()
{
    m_stage.setFocus();
    m_stage.sandbox().open(current().setup, current().extras);
}

void LibraryPanel::editNote()
{
    askForText(
        this, [] { return tr("A note on this position:"); }, current().note,
        PositionLibrary::noteLimit,
        [this, id = current().id](const QString& note) {
            change([&](Entries& entries) {
                for (PositionLibrary::Entry& entry : entries)
                    entry.note = entry.id == id ? note : entry.note;
            });
        });
}

void LibraryPanel::remove()
{
    askThen(
        this, [] { return tr("Delete this saved position?"); }, [] { return tr("Delete"); },
        [this, id = current().id] {
            change([&](Entries& entries) {
                std::erase_if(entries, [&](const auto& entry) { return entry.id == id; });
            });
        });
}

void LibraryPanel::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        report(m_file.loadAndMend());
}

} // namespace luofang
