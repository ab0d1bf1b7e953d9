#include "saved_game.h"

#include "files.h"

#include <QDir>

namespace luofang {
namespace {

QString gameInSlot(const QString& folder, const QString& slot)
{
    return folder + '/' + slot + "/game.lfr";
}

/// Slots are never deleted, so a lock on one always means what it says.
std::unique_ptr<FolderLock> lockSlotOf(const QString& path)
{
    return FolderLock::acquire(QFileInfo(path).path());
}

} // namespace

SavedGame::SavedGame(QString folder, QObject* parent) : QObject(parent), m_folder(std::move(folder))
{
}

QStringList SavedGame::gamePaths() const
{
    QMultiMap<qint64, QString> newestFirst;
    for (const QString& slot : QDir(m_folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QFileInfo file(gameInSlot(m_folder, slot));
        if (file.isFile() && !m_unreadable.contains(file.filePath()))
            newestFirst.insert(-file.lastModified().toMSecsSinceEpoch(), file.filePath());
    }
    return newestFirst.values();
}

bool SavedGame::hasLeftover() const
{
    const QStringList paths = gamePaths();
    return std::any_of(paths.begin(), paths.end(),
                       [](const QString& path) { return lockSlotOf(path) != nullptr; });
}

std::optional<Replay> SavedGame::takeLeftover()
{
    flush();
    for (const QString& path : gamePaths()) {
        Slot slot{path, lockSlotOf(path)};
        if (!slot.lock || !QFileInfo::exists(path))
            continue;
        Result<Replay> replay = loadReplay(path);
        if (replay) {
            m_slot = std::move(slot);
            return std::move(*replay);
        }

        QString message = replay.error().message;
        if (replay.error().kind == Error::Kind::Invalid) {
            const Result<QString> kept = setAside(path, message);
            message = kept ? *kept : kept.error().message;
        }
        if (QFileInfo::exists(path))
            m_unreadable.append(path);
        reportLater(tr("A saved game cannot be continued.") + '\n' + message);
    }
    return std::nullopt;
}

SavedGame::Slot SavedGame::emptySlot() const
{
    for (int number = 1;; ++number) {
        const QString path = gameInSlot(m_folder, QString::number(number));
        if (QFileInfo::exists(path))
            continue;
        if (!QDir().mkpath(QFileInfo(path).path()))
            return {path, nullptr};
        Slot slot{path, lockSlotOf(path)};
        if (slot.lock && !QFileInfo::exists(path))
            return slot;
    }
}

void SavedGame::save(Replay replay)
{
    m_writer.supersede([this, replay = std::move(replay)] {
        if (!m_slot.lock)
            m_slot = emptySlot();
        const Status status =
            m_slot.lock
                ? saveReplay(m_slot.path, replay)
                : inFile(m_folder, {tr("The disk may be full or read-only."), Error::Kind::Access});
        const bool wasFailing = std::exchange(m_failing, !status);
        if (m_failing && !wasFailing)
            reportLater(tr("The game in play cannot be saved.") + '\n' + status.error().message);
    });
}

void SavedGame::discard()
{
    m_writer.supersede([this] {
        if (m_slot.lock)
            QFile::remove(m_slot.path);
    });
}

void SavedGame::reportLater(const QString& message)
{
    m_writer.reply([this, message] { emit failed(message); });
}

} // namespace luofang
