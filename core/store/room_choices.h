#pragma once

#include "kept_json.h"
#include "user_files.h"

namespace luofang {

/// What the player last chose for network play. A password is never kept.
struct RoomChoices {
    static constexpr qint64 sizeLimit = 64 << 10;

    QString address; ///< of the room last joined
    QString roomName;
    QString listen;                           ///< empty: every address, at the usual port
    QString rules = QStringLiteral("modern"); ///< a built-in id, or the path of a rule file
    int seats = 4;
    int roundsToWin = 3;
    bool hasTeams = false;

    void describe(JsonFields& fields);

    friend bool operator==(const RoomChoices&, const RoomChoices&) = default;
};

/// Those choices and their file.
class RoomChoiceStore {
public:
    /// Reads the file.
    explicit RoomChoiceStore(const QString& path = roomChoicesPath());

    [[nodiscard]] const RoomChoices& get() const { return m_file.get(); }
    /// Makes the change to the file as it is by now, since another running copy may have written.
    void update(const std::function<void(RoomChoices&)>& change);
    /// What the player should be told of the file, once. Else empty.
    QString takeNotice();

private:
    void note(const Status& status);

    KeptJson<RoomChoices> m_file;
    QString m_fault;
    bool m_hasFailed = false;
};

} // namespace luofang
