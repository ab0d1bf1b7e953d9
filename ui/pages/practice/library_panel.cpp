#include "library_panel.h"

#include "core/store/user_files.h"
#include "side_panel.h"
#include "ui/kit/dialogs.h"
#include "ui/text/names.h"

#include <QUuid>

namespace luofang {

LibraryPanel::LibraryPanel(PracticeStage& stage, QWidget* scope)
    : m_stage(stage), m_help(makeLabel(TextRole::Muted)), m_album(new Album(Album::Binding::Rows)),
      m_buttons(new QWidget), m_file(positionsPath())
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

    // A full library takes a while to read. Any trouble is told when it is shown.
    useFile([this] {
        std::ignore = m_file.peek();
        return Done{};
    });
}

const PositionLibrary::Entry& LibraryPanel::current() const
{
    return m_entries[std::max(0, m_album->currentRow())];
}

Status LibraryPanel::checkRoom(const Entries& entries)
{
    if (std::ssize(entries) < PositionLibrary::capacity)
        return Done{};
    return Error{
        tr("The library holds %1 positions. Delete one first.").arg(PositionLibrary::capacity)};
}

void LibraryPanel::useFile(std::function<Status()> job)
{
    ++m_jobs;
    m_worker.append([this, job = std::move(job)] {
        const Status status = job();
        const QString notice = m_file.takeNotice();
        m_worker.reply([this, trouble = status ? notice : status.error().message,
                        entries = m_file.get().entries]() mutable {
            if (!trouble.isEmpty())
                emit failed(trouble);
            // Only the last reply has every change that is already on show.
            if (--m_jobs == 0) {
                m_entries = std::move(entries);
                refresh(m_album->currentRow());
            }
        });
    });
}

void LibraryPanel::change(const Edit& edit)
{
    std::ignore = edit(m_entries);
    refresh(m_album->currentRow());
    useFile([this, edit] {
        Status edited = Done{};
        const Status written =
            m_file.change([&](PositionLibrary& library) { edited = edit(library.entries); });
        return written ? edited : written;
    });
}

void LibraryPanel::refresh(int row)
{
    std::vector<Album::Leaf> leaves;
    for (const PositionLibrary::Entry& entry : m_entries) {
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
    if (const Status room = checkRoom(m_entries); !room) {
        emit failed(room.error().message);
        return;
    }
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
            change([entry, note](Entries& entries) {
                Status room = checkRoom(entries);
                if (room)
                    entries.insert(entries.begin(), entry)->note = note;
                return room;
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
            change([id, note](Entries& entries) {
                for (PositionLibrary::Entry& entry : entries)
                    entry.note = entry.id == id ? note : entry.note;
                return Done{};
            });
        });
}

void LibraryPanel::remove()
{
    askThen(
        this, [] { return tr("Delete this saved position?"); }, [] { return tr("Delete"); },
        [this, id = current().id] {
            change([id](Entries& entries) {
                std::erase_if(entries, [&](const auto& entry) { return entry.id == id; });
                return Done{};
            });
        });
}

void LibraryPanel::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        useFile([this] { return m_file.loadAndMend(); });
}

} // namespace luofang
