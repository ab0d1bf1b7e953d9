#pragma once

#include <QString>

#include <chrono>
#include <memory>

namespace luofang {

/// Keeps other running copies out of a folder for as long as it lives, or its process does.
class FolderLock {
public:
    /// Long enough for another copy to finish writing.
    static constexpr std::chrono::milliseconds patience{5000};

    /// Nothing if someone else still holds the folder after `wait`. A folder that cannot be locked
    /// at all counts as had: the write that follows will tell what is wrong with it.
    static std::unique_ptr<FolderLock> acquire(const QString& folder,
                                               std::chrono::milliseconds wait = {});

    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

private:
    class Handle;

    explicit FolderLock(const QString& folder);

    std::unique_ptr<Handle> m_handle;
};

} // namespace luofang
