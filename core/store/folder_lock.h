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
    enum class Means : std::uint8_t {
        Best,
        LockFile, ///< all that there is outside Unix
    };

    /// Nothing if someone else still holds the folder after `wait`. A folder that cannot be locked
    /// at all counts as had: the write that follows will tell what is wrong with it.
    static std::unique_ptr<FolderLock>
    acquire(const QString& folder, std::chrono::milliseconds wait = {}, Means means = Means::Best);

    virtual ~FolderLock() = default;
    Q_DISABLE_COPY_MOVE(FolderLock)

    /// False only if someone else has it.
    virtual bool claim() = 0;

protected:
    FolderLock() = default;
};

} // namespace luofang
